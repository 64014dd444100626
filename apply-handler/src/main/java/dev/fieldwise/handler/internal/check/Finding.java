package dev.fieldwise.handler.internal.check;

import com.fasterxml.jackson.core.JsonPointer;
import java.util.List;

/**
 * Something that a walk noted about an object.
 *
 * @param causes the places whose owners the user will want to know
 */
public record Finding(Sort sort, JsonPointer place, String message, List<JsonPointer> causes) {
    public enum Sort {
        /** The value is wrong. */
        INVALID,
        /** The value may not change, and did. */
        IMMUTABLE,
        /** The field is not in the schema. */
        UNKNOWN
    }
}
