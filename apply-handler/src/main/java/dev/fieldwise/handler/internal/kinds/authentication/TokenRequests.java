package dev.fieldwise.handler.internal.kinds.authentication;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a TokenRequest. */
public final class TokenRequests implements Strategy {}
