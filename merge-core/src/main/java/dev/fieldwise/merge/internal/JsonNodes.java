package dev.fieldwise.merge.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Iterator;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Walks over a list or a map. Jackson has such methods only since 2.19, and users' builds may pin an older one. */
public final class JsonNodes {
    private JsonNodes() {}

    /** The items of a list, or the values of a map. Anything else has none. */
    public static Stream<JsonNode> values(JsonNode container) {
        return StreamSupport.stream(container.spliterator(), false);
    }

    public static void forEachEntry(JsonNode map, BiConsumer<String, JsonNode> action) {
        for (Map.Entry<String, JsonNode> entry : map.properties()) {
            action.accept(entry.getKey(), entry.getValue());
        }
    }

    /** Removes the items of a list, or the entries of a map, whose value matches. */
    public static <T extends JsonNode> T removeIf(T container, Predicate<JsonNode> matches) {
        for (Iterator<JsonNode> values = container.iterator(); values.hasNext(); ) {
            if (matches.test(values.next())) {
                values.remove();
            }
        }
        return container;
    }
}
