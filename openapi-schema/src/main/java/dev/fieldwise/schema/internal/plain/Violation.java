package dev.fieldwise.schema.internal.plain;

import com.fasterxml.jackson.core.JsonPointer;

/** One thing that is wrong with a value. The message never quotes the value. */
public record Violation(JsonPointer place, Reason reason, String message) {
    /** The sort of keyword that is broken. */
    public enum Reason {
        REQUIRED,
        FORBIDDEN,
        TYPE_INVALID,
        NOT_SUPPORTED,
        TOO_LONG,
        TOO_MANY,
        DUPLICATE,
        INVALID
    }
}
