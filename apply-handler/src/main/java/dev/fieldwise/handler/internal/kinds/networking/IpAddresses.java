package dev.fieldwise.handler.internal.kinds.networking;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to an IPAddress. */
public final class IpAddresses implements Strategy {}
