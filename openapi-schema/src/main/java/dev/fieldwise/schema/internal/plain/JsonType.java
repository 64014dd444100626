package dev.fieldwise.schema.internal.plain;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.model.Schema;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** The types of JSON Schema, cut so that each value has just one. */
public enum JsonType {
    OBJECT,
    ARRAY,
    INTEGER,
    /** One that is not whole. The keyword {@code number} means this or {@link #INTEGER}. */
    NUMBER,
    STRING,
    BOOLEAN,
    NULL;

    public static final Set<JsonType> ALL = Collections.unmodifiableSet(EnumSet.allOf(JsonType.class));
    public static final Set<JsonType> NOT_NULL = Collections.unmodifiableSet(EnumSet.range(OBJECT, BOOLEAN));

    public static JsonType of(JsonNode value) {
        return switch (value.getNodeType()) {
            case OBJECT -> OBJECT;
            case ARRAY -> ARRAY;
            case NUMBER -> value.canConvertToExactIntegral() ? INTEGER : NUMBER;
            case BOOLEAN -> BOOLEAN;
            case NULL, MISSING -> NULL;
            default -> STRING;
        };
    }

    static Set<JsonType> named(String keyword) {
        JsonType type = valueOf(keyword.toUpperCase(Locale.ROOT));
        return type == NUMBER ? EnumSet.of(INTEGER, NUMBER) : EnumSet.of(type);
    }

    /** The one type that covers these, apart from null. */
    public static Schema.Type common(Set<JsonType> types) {
        Set<JsonType> named = byName(types);
        named.remove(NULL);
        return named.size() == 1 ? Schema.Type.valueOf(named.iterator().next().name()) : Schema.Type.ANY;
    }

    /** Such as {@code string or null}. */
    public static String describe(Set<JsonType> types) {
        return byName(types).stream()
                .map(type -> type.name().toLowerCase(Locale.ROOT))
                .collect(joining(" or "));
    }

    static Set<JsonType> copyOf(Set<JsonType> types) {
        return types.isEmpty() ? EnumSet.noneOf(JsonType.class) : EnumSet.copyOf(types);
    }

    private static Set<JsonType> byName(Set<JsonType> types) {
        Set<JsonType> named = copyOf(types);
        if (named.contains(NUMBER)) {
            named.remove(INTEGER);
        }
        return named;
    }
}
