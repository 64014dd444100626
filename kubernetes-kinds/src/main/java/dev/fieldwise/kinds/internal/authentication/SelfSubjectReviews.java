package dev.fieldwise.kinds.internal.authentication;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;

/** What Kubernetes does to a SelfSubjectReview. It has no spec, so there is nothing to check. */
public final class SelfSubjectReviews implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.REVIEW);
    }
}
