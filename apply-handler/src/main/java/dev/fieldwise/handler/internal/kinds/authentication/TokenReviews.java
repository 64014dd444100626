package dev.fieldwise.handler.internal.kinds.authentication;

import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a TokenReview. */
public final class TokenReviews implements Strategy {
    /** It is never stored, so its name means nothing. */
    @Override
    public void validateName(Field name) {}

    @Override
    public void validate(Field review) {
        review.at("spec.token").required();
    }
}
