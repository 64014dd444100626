package dev.fieldwise.handler.internal.check;

import com.fasterxml.jackson.core.JsonPointer;

/** Something that a walk noted about an object. */
public record Finding(Sort sort, JsonPointer place, String message) {
    public enum Sort {
        /** The value is wrong. */
        INVALID,
        /** The field is not in the schema. */
        UNKNOWN
    }
}
