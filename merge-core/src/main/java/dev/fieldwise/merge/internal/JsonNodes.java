package dev.fieldwise.merge.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Iterator;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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

    /** Applies a merge patch as RFC 7386 says, in place, and gives the result. That shares the patch's lists. */
    public static JsonNode mergePatch(JsonNode value, JsonNode patch) {
        if (!patch.isObject()) {
            return patch;
        }
        ObjectNode map = value instanceof ObjectNode members ? members : JsonNodeFactory.instance.objectNode();
        forEachEntry(patch, (name, member) -> {
            if (member.isNull()) {
                map.remove(name);
            } else {
                map.set(name, mergePatch(map.path(name), member));
            }
        });
        return map;
    }

    /** Replaces every scalar in a value, in place, and gives the result. */
    public static JsonNode replaceScalars(JsonNode value, UnaryOperator<JsonNode> change) {
        if (value instanceof ObjectNode map) {
            map.properties().forEach(member -> member.setValue(replaceScalars(member.getValue(), change)));
        } else if (value instanceof ArrayNode list) {
            for (int index = 0; index < list.size(); index++) {
                list.set(index, replaceScalars(list.get(index), change));
            }
        } else {
            return change.apply(value);
        }
        return value;
    }
}
