package dev.fieldwise.handler.internal.kinds.storage;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a VolumeAttributesClass. */
public final class VolumeAttributesClasses implements Strategy {}
