package dev.fieldwise.kinds.internal.authorization;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;

/** What Kubernetes does to a LocalSubjectAccessReview. */
public final class LocalSubjectAccessReviews implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.REVIEW);
    }

    @Override
    public void validate(Field review) {
        Field spec = review.get("spec");
        AccessReviews.validate(review);
        AccessReviews.validateSubject(spec);
        spec.get("nonResourceAttributes").as(Reason.INVALID).forbidden("in a review within a namespace");
        Field namespace = review.at("metadata.namespace");
        if (spec.get("resourceAttributes").isSet() && !namespace.isEmpty()) {
            Field asked = spec.at("resourceAttributes.namespace").orZero();
            asked.must(asked.is(namespace.text()), "must be the namespace of the review");
        }
    }
}
