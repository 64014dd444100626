package dev.fieldwise.handler.internal.kinds.volume;

import dev.fieldwise.handler.internal.rules.Field;

/** The rules for a pod's volumes. */
public final class Volumes {
    private Volumes() {}

    /** The name is empty in a template. */
    public static void validate(Field volumes, String podName) {}
}
