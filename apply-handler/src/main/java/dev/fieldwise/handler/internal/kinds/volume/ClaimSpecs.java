package dev.fieldwise.handler.internal.kinds.volume;

import dev.fieldwise.handler.internal.rules.Field;

/** The rules for the spec of a PersistentVolumeClaim, in a claim or a template of one. */
public final class ClaimSpecs {
    private ClaimSpecs() {}

    public static void validate(Field spec) {}
}
