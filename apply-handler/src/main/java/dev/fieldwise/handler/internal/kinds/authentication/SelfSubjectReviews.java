package dev.fieldwise.handler.internal.kinds.authentication;

import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a SelfSubjectReview. It has no spec, so there is nothing to check. */
public final class SelfSubjectReviews implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.REVIEW);
    }
}
