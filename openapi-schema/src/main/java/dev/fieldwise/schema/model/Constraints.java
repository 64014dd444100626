package dev.fieldwise.schema.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The keywords that restrict a value and do not shape it.
 *
 * @param allowed the {@code enum}; empty if any value will do
 * @param length of a string, in code points
 */
public record Constraints(
        List<String> required,
        List<JsonNode> allowed,
        @Nullable Bound minimum,
        @Nullable Bound maximum,
        @Nullable BigDecimal multipleOf,
        Count length,
        Count items,
        Count properties,
        @Nullable TextPattern pattern,
        List<Schema> allOf,
        List<Schema> anyOf,
        List<Schema> oneOf,
        @Nullable Schema not) {
    /** Any size. */
    public static final Count ANY_NUMBER = new Count(0, Long.MAX_VALUE);

    static final Constraints NONE = new Constraints(
            List.of(),
            List.of(),
            null,
            null,
            null,
            ANY_NUMBER,
            ANY_NUMBER,
            ANY_NUMBER,
            null,
            List.of(),
            List.of(),
            List.of(),
            null);

    /** One end of a range of numbers. */
    public record Bound(BigDecimal value, boolean exclusive) {}

    /** A range of sizes, both ends included. */
    public record Count(long least, long most) {}
}
