package dev.fieldwise.handler.internal.kinds.storage;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a StorageClass. */
public final class StorageClasses implements Strategy {}
