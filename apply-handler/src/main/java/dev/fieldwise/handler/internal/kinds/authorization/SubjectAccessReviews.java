package dev.fieldwise.handler.internal.kinds.authorization;

import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a SubjectAccessReview. */
public final class SubjectAccessReviews implements Strategy {
    /** It is never stored, so its name means nothing. */
    @Override
    public void validateName(Field name) {}

    @Override
    public void validate(Field review) {
        AccessReviews.validateAttributes(review.get("spec"));
        AccessReviews.validateSubject(review.get("spec"));
    }
}
