package dev.fieldwise.handler.internal.kinds.networking;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a ServiceCIDR. */
public final class ServiceCidrs implements Strategy {}
