package dev.fieldwise.handler.internal.kinds.authorization;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a LocalSubjectAccessReview. */
public final class LocalSubjectAccessReviews implements Strategy {}
