package dev.fieldwise.handler.internal.kinds.authorization;

import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a SelfSubjectAccessReview. */
public final class SelfSubjectAccessReviews implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.REVIEW);
    }

    @Override
    public void validate(Field review) {
        AccessReviews.validate(review);
    }
}
