package dev.fieldwise.handler.internal.kinds.authentication;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a TokenReview. */
public final class TokenReviews implements Strategy {}
