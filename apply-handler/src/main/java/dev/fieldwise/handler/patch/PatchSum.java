package dev.fieldwise.handler.patch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.List;
import java.util.Map;

/** Adds the changes of a three-way strategic patch to its deletions. */
final class PatchSum {
    private PatchSum() {}

    static void add(ObjectNode sum, JsonNode changes, PatchStrategy strategy) {
        JsonNodes.forEachEntry(changes, (name, value) -> {
            PatchStrategy member = strategy.member(name);
            if (sum.get(name) instanceof ObjectNode map && value.isObject()) {
                add(map, value, member);
            } else if (sum.get(name) instanceof ArrayNode items && value.isArray() && member.merges()) {
                JsonNode order = sum.path(Directives.naming(Directives.SET_ORDER, name));
                sum.set(name, addItems(items, value, member.keysOf(order), member));
            } else {
                sum.set(name, value);
            }
        });
    }

    private static ArrayNode addItems(ArrayNode sum, JsonNode changes, List<String> order, PatchStrategy strategy) {
        Map<String, Integer> places = ItemOrder.firstPlaces(strategy.keysOf(sum));
        for (JsonNode item : changes) {
            Integer place = places.putIfAbsent(strategy.keyOf(item), sum.size());
            if (place == null) {
                sum.add(item);
            } else {
                add((ObjectNode) sum.get(place), item, strategy);
            }
        }
        return ItemOrder.arrange(sum, order, List.of(), strategy);
    }
}
