package dev.fieldwise.handler.patch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The order of a merge list. */
final class ItemOrder {
    private ItemOrder() {}

    /**
     * Items with a key in the guide take its order, and the others that of the reference. The two queues are then woven:
     * an unguided item goes next only if the reference has it before the next guided one.
     */
    static ArrayNode arrange(
            Iterable<JsonNode> items, List<String> guide, List<String> reference, PatchStrategy strategy) {
        Map<String, Integer> inGuide = firstPlaces(guide);
        Map<String, Integer> inReference = firstPlaces(reference);
        List<Placed> guided = new ArrayList<>();
        List<Placed> others = new ArrayList<>();
        for (JsonNode item : items) {
            String key = strategy.keyOf(item);
            Placed placed = new Placed(item, inGuide.getOrDefault(key, -1), inReference.getOrDefault(key, -1));
            (placed.inGuide >= 0 ? guided : others).add(placed);
        }
        guided.sort(Comparator.comparingInt(Placed::inGuide));
        others.sort(Comparator.comparing(Placed::inReference, Integer::compareUnsigned)); // unknown ones last

        ArrayNode woven = JsonNodeFactory.instance.arrayNode();
        Deque<Placed> waiting = new ArrayDeque<>(others);
        for (Placed next : guided) {
            while (!waiting.isEmpty()
                    && waiting.getFirst().inReference >= 0
                    && waiting.getFirst().inReference < next.inReference) {
                woven.add(waiting.removeFirst().item);
            }
            woven.add(next.item);
        }
        waiting.forEach(placed -> woven.add(placed.item));
        return woven;
    }

    static Map<String, Integer> firstPlaces(List<String> keys) {
        Map<String, Integer> places = new HashMap<>();
        for (int index = 0; index < keys.size(); index++) {
            places.putIfAbsent(keys.get(index), index);
        }
        return places;
    }

    private record Placed(JsonNode item, int inGuide, int inReference) {}
}
