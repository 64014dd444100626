package dev.fieldwise.handler.internal.kinds.authorization;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a SelfSubjectAccessReview. */
public final class SelfSubjectAccessReviews implements Strategy {}
