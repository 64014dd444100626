package dev.fieldwise.schema;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** One of the {@code x-kubernetes-validations}, as it is written. A text that is left out is the empty string. */
public final class ValidationRule {
    private final JsonNode written;

    ValidationRule(JsonNode written) {
        this.written = written.deepCopy();
    }

    /** The CEL expression that must give true. */
    public String rule() {
        return text("rule");
    }

    /** What to say when it gives false. */
    public String message() {
        return text("message");
    }

    /** A CEL expression that gives a better message, which can hold the object's values. */
    public String messageExpression() {
        return text("messageExpression");
    }

    /** The reason of the cause, such as {@code FieldValueForbidden}. */
    public String reason() {
        return text("reason");
    }

    /** Where below the node the fault is to be reported, such as {@code .limits['a.b']}. */
    public String fieldPath() {
        return text("fieldPath");
    }

    /** Whether the rule runs without an old value too, with {@code oldSelf} as an optional. */
    public boolean optionalOldSelf() {
        return written.path("optionalOldSelf").booleanValue();
    }

    private String text(String name) {
        return written.path(name).asText("");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ValidationRule that && written.equals(that.written);
    }

    @Override
    public int hashCode() {
        return written.hashCode();
    }

    @Override
    public String toString() {
        return rule();
    }
}
