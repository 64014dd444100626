package dev.fieldwise.merge.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * A list that remembers where its items are, so that {@code Topology.locate} and {@code pathOf} need not search it for each path.
 * Whoever asks one value about many paths asks its {@link #view} instead.
 */
@SuppressWarnings({"serial", "unchecked"}) // both stem from Jackson's class
public final class IndexedList extends ArrayNode {
    private static final int SHORTEST = 16;

    private final Map<Object, Map<String, List<Integer>>> indexes = new ConcurrentHashMap<>();

    private IndexedList(List<JsonNode> items) {
        super(JsonNodeFactory.instance, Collections.unmodifiableList(items));
    }

    /** An equal value in which each long list is indexed on first use. The two share nodes, so neither may change while it is in use. */
    @SuppressWarnings("ReferenceEquality")
    public static JsonNode view(JsonNode value) {
        if (value instanceof ObjectNode map) {
            ObjectNode copy = map;
            for (Map.Entry<String, JsonNode> member : map.properties()) {
                JsonNode viewed = view(member.getValue());
                if (viewed != member.getValue()) {
                    copy = (copy == map ? JsonValues.shallowCopy(map) : copy).set(member.getKey(), viewed);
                }
            }
            return copy;
        }
        if (!value.isArray() || value instanceof IndexedList) {
            return value;
        }
        List<JsonNode> items = new ArrayList<>(value.size());
        boolean isNeeded = value.size() >= SHORTEST;
        for (JsonNode item : value) {
            JsonNode viewed = view(item);
            isNeeded |= viewed != item;
            items.add(viewed);
        }
        return isNeeded ? new IndexedList(items) : value;
    }

    /** The positions of the items by what they are known by, which depends on the topology. It is worked out once for each. */
    public Map<String, List<Integer>> index(Object topology, Supplier<Map<String, List<Integer>>> positions) {
        return indexes.computeIfAbsent(topology, unused -> positions.get());
    }
}
