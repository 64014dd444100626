package dev.fieldwise.handler.internal.kinds.authorization;

import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a SubjectAccessReview. */
public final class SubjectAccessReviews implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.REVIEW);
    }

    @Override
    public void validate(Field review) {
        AccessReviews.validate(review);
        AccessReviews.validateSubject(review.get("spec"));
    }
}
