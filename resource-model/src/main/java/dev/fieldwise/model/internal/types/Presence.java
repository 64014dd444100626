package dev.fieldwise.model.internal.types;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.model.Schema;

/** What becomes of a record's field when it is unset, and when it is zero or empty. */
public enum Presence {
    /** Absent when unset, and a zero is unset too. */
    DROPS_ZERO,
    /** Absent when unset, and a zero is kept. */
    KEEPS_ZERO,
    /** Zero when unset. */
    ALWAYS,
    /** Null when unset, and a zero is kept. */
    NULL_WHEN_UNSET;

    /** For a field that was never probed: the best guess from the published schema. */
    static Presence published(Schema field, StoredType type, boolean required) {
        JsonNode fallback = field.defaultValue();
        if (type instanceof RecordType) {
            return fallback != null ? ALWAYS : required ? NULL_WHEN_UNSET : KEEPS_ZERO;
        }
        if (required) {
            return type.zero().isNull() ? NULL_WHEN_UNSET : ALWAYS;
        }
        return type == ScalarType.STRING || !(type instanceof ScalarType) ? DROPS_ZERO : KEEPS_ZERO;
    }
}
