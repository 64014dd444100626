package dev.fieldwise.handler.internal.kinds.core;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a ResourceQuota. */
public final class ResourceQuotas implements Strategy {}
