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
        REQUIRED,
        TYPE_INVALID,
        NOT_SUPPORTED,
        DUPLICATE,
        FORBIDDEN,
        TOO_LONG,
        TOO_MANY,
        /** The value may not change, and did. */
        IMMUTABLE,
        /** The field is not in the schema. */
        UNKNOWN;

        /** The {@code reason} of a Kubernetes status cause. */
        public String wireReason() {
            return "FieldValue"
                    + switch (this) {
                        case REQUIRED -> "Required";
                        case TYPE_INVALID -> "TypeInvalid";
                        case NOT_SUPPORTED -> "NotSupported";
                        case DUPLICATE -> "Duplicate";
                        case FORBIDDEN -> "Forbidden";
                        case TOO_LONG -> "TooLong";
                        case TOO_MANY -> "TooMany";
                        case INVALID, IMMUTABLE, UNKNOWN -> "Invalid";
                    };
        }
    }
}
