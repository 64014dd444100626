package dev.fieldwise.handler.internal.kinds.authorization;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a SelfSubjectRulesReview. */
public final class SelfSubjectRulesReviews implements Strategy {}
