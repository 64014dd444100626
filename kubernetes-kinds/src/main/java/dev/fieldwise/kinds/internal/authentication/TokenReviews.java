package dev.fieldwise.kinds.internal.authentication;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.rules.Field;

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
