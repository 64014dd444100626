package dev.fieldwise.handler.patch;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies a strategic merge patch to a merge list. It takes over both arguments. */
final class ListPatcher {
    private final PatchStrategy strategy;
    private final List<JsonNode> items = new ArrayList<>();
    private final List<JsonNode> patchItems = new ArrayList<>();
    private List<String> survivors = List.of();
    private int deleted;

    private ListPatcher(ArrayNode live, ArrayNode patch, PatchStrategy strategy) {
        this.strategy = strategy;
        live.forEach(items::add);
        if (Stream.concat(JsonNodes.values(live), JsonNodes.values(patch))
                        .map(JsonNode::getNodeType)
                        .distinct()
                        .count()
                > 1) {
            throw new PatchException(500, "the items of a merge list must all be of one type");
        }
        if (live.path(0).isObject() || patch.path(0).isObject()) {
            mergeMaps(patch);
        } else {
            mergeScalars(patch);
        }
    }

    static ArrayNode patch(ArrayNode live, ArrayNode patch, PatchStrategy strategy) {
        return new ListPatcher(live, patch, strategy).merged();
    }

    /** Patches, and then follows a {@code $setElementOrder}. One of the two lists may be missing. */
    static ArrayNode patchInOrder(
            @Nullable ArrayNode live, @Nullable ArrayNode patch, JsonNode order, PatchStrategy strategy) {
        List<String> guide = strategy.keysOf(order);
        if (patch != null && !guide.isEmpty()) {
            requireOrder(
                    strategy.keysOf(JsonNodes.values(patch)
                            .filter(item -> !item.has(Directives.PATCH))
                            .toList()),
                    guide);
        }
        if ((live == null || live.isEmpty()) && (patch == null || patch.isEmpty())) {
            throw new PatchException(500, "$setElementOrder is about a list with no items");
        }
        List<String> reference = live == null ? List.of() : strategy.keysOf(live);
        ArrayNode merged;
        if (live == null || patch == null) {
            merged = live != null ? live : MapPatcher.withoutDirected(requireNonNull(patch));
        } else if (strategy.merges()) {
            ListPatcher patcher = new ListPatcher(live, patch, strategy);
            merged = patcher.merged();
            reference = patcher.deleted == 0 ? reference : patcher.keysAtOldPlaces();
        } else {
            merged = patch;
        }
        return ItemOrder.arrange(merged, guide, reference, strategy);
    }

    private static void requireOrder(List<String> keys, List<String> guide) {
        Iterator<String> remaining = guide.iterator();
        for (String key : keys) {
            boolean found = false;
            while (!found && remaining.hasNext()) {
                found = remaining.next().equals(key);
            }
            if (!found) {
                throw new PatchException(500, "the items of a patch must come in the order of its $setElementOrder");
            }
        }
    }

    private void mergeScalars(ArrayNode patch) {
        survivors = strategy.keysOf(items);
        patch.forEach(patchItems::add);
        Set<JsonNode> union = new LinkedHashSet<>(items);
        union.addAll(patchItems);
        items.clear();
        items.addAll(union);
    }

    private void mergeMaps(ArrayNode patch) {
        Set<String> unwanted = new HashSet<>();
        boolean replace = false;
        for (JsonNode item : patch) {
            if (!item.has(Directives.PATCH)) {
                patchItems.add(item);
            } else if (Directives.deletes(item)) {
                unwanted.add(strategy.keyOf(item));
            } else if (item.path(Directives.PATCH).asText().equals(Directives.REPLACE)) {
                replace = true;
            } else {
                throw new PatchException(500, "in a list, $patch must be replace or delete");
            }
        }
        deleted = items.size();
        items.removeIf(item -> unwanted.contains(strategy.keyOf(item)));
        deleted -= items.size();
        if (replace) {
            items.clear();
            items.addAll(patchItems);
            patchItems.clear();
        }

        survivors = strategy.keysOf(items);
        Map<String, Integer> places = ItemOrder.firstPlaces(survivors);
        for (JsonNode item : patchItems) {
            Integer place = places.putIfAbsent(strategy.keyOf(item), items.size());
            if (place == null) {
                items.add(item.deepCopy());
            } else {
                items.set(place, MapPatcher.patch((ObjectNode) items.get(place), item.deepCopy(), strategy));
            }
        }
    }

    private ArrayNode merged() {
        return ItemOrder.arrange(items, strategy.keysOf(patchItems), survivors, strategy);
    }

    /** On the server, as many added items as were deleted count as having stood at the end of the live list. */
    private List<String> keysAtOldPlaces() {
        return strategy.keysOf(items.subList(0, Math.min(items.size(), survivors.size() + deleted)));
    }
}
