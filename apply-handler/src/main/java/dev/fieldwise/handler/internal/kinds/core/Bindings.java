package dev.fieldwise.handler.internal.kinds.core;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a Binding. */
public final class Bindings implements Strategy {}
