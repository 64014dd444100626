package dev.fieldwise.model.internal.selectors;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One term of a selector. The operator is spelt as in its text, where the empty one asks only that the key is there. */
record Requirement(String key, String operator, List<String> values) {

    /** The value is null if the key is not there. */
    boolean holdsFor(@Nullable String value) {
        boolean isListed = value != null && values.contains(value);
        return switch (operator) {
            case "" -> value != null;
            case "!" -> value == null;
            case "!=", "notin" -> !isListed;
            case "<", ">" ->
                wholeNumber(value)
                        .filter(number ->
                                Long.compare(number, Long.parseLong(values.get(0))) == (operator.equals("<") ? -1 : 1))
                        .isPresent();
            default -> isListed;
        };
    }

    static Optional<Long> wholeNumber(@Nullable String text) {
        try {
            return Optional.of(Long.parseLong(text));
        } catch (NumberFormatException other) {
            return Optional.empty();
        }
    }

    @Override
    public String toString() {
        return switch (operator) {
            case "", "!" -> operator + key;
            case "in", "notin" -> key + " " + operator + " (" + String.join(",", values) + ")";
            default -> key + operator + values.get(0);
        };
    }
}
