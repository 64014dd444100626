package dev.fieldwise.handler.internal.kinds.storage;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a CSIStorageCapacity. */
public final class CsiStorageCapacities implements Strategy {}
