package dev.fieldwise.handler.internal.kinds.authentication;

import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a SelfSubjectReview. It has no spec, so there is nothing to check. */
public final class SelfSubjectReviews implements Strategy {
    /** It is never stored, so its name means nothing. */
    @Override
    public void validateName(Field name) {}
}
