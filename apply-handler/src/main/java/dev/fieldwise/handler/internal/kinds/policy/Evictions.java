package dev.fieldwise.handler.internal.kinds.policy;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to an Eviction. */
public final class Evictions implements Strategy {}
