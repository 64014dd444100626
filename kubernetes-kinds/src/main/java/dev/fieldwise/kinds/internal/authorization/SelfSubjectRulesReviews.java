package dev.fieldwise.kinds.internal.authorization;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.rules.Field;

/** What Kubernetes does to a SelfSubjectRulesReview. */
public final class SelfSubjectRulesReviews implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.REVIEW);
    }

    @Override
    public void validate(Field review) {
        review.at("spec.namespace").required();
    }
}
