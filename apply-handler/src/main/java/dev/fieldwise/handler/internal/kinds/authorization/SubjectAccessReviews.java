package dev.fieldwise.handler.internal.kinds.authorization;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a SubjectAccessReview. */
public final class SubjectAccessReviews implements Strategy {}
