package dev.fieldwise.handler.internal.kinds.storage;

import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a VolumeAttachment. */
public final class VolumeAttachments implements Strategy {}
