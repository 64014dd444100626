package dev.fieldwise.handler.internal.kinds.storage;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a CSIDriver. */
public final class CsiDrivers implements Strategy {}
