package dev.fieldwise.handler.internal.kinds.authentication;

import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a TokenReview. */
public final class TokenReviews implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.REVIEW);
    }

    @Override
    public void validate(Field review) {
        review.at("spec.token").required();
    }
}
