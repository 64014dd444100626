package dev.fieldwise.handler.internal.kinds.policy;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to an Eviction: it checks only the pod and its budgets, which are not known here. */
public final class Evictions implements Strategy {}
