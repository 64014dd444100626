package dev.fieldwise.handler.patch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the strategic merge patch from one map to another, or one part of it. The patch shares nodes with its target. */
enum StrategicDiff {
    WHOLE(true, true),
    /** What the target has, and the source lacks or holds differently. */
    CHANGES(true, false),
    /** What the source has and the target lacks. */
    DELETIONS(false, true),
    /** The whole, without directives for order or retained keys. */
    DRIFT(true, true);

    private final boolean changes;
    private final boolean deletions;

    StrategicDiff(boolean changes, boolean deletions) {
        this.changes = changes;
        this.deletions = deletions;
    }

    ObjectNode of(JsonNode from, JsonNode to, PatchStrategy strategy) {
        ObjectNode patch = JsonNodeFactory.instance.objectNode();
        JsonNodes.forEachEntry(
                to, (name, value) -> diffMember(patch, name, from.path(name), value, strategy.member(name)));
        boolean losesMembers = false;
        for (Map.Entry<String, JsonNode> member : from.properties()) {
            if (!to.has(member.getKey())) {
                losesMembers |= !member.getValue().isNull();
                if (deletions) {
                    patch.putNull(member.getKey());
                }
            }
        }
        if (strategy.retainsKeys() && this != DRIFT && (losesMembers || !patch.isEmpty())) {
            putRetainedKeys(patch, to);
        }
        return patch;
    }

    private static void putRetainedKeys(ObjectNode patch, JsonNode to) {
        ArrayNode names = patch.arrayNode();
        JsonValues.sortedNames(to).stream().filter(to::hasNonNull).forEach(names::add);
        putUnlessEmpty(patch, Directives.RETAIN_KEYS, names);
    }

    private void diffMember(ObjectNode patch, String name, JsonNode from, JsonNode to, PatchStrategy strategy) {
        if (from.isObject() && to.isObject() && !strategy.replaces()) {
            putUnlessEmpty(patch, name, of(from, to, strategy));
        } else if (from.isArray() && to.isArray() && strategy.merges() && !from.isEmpty()) {
            if (from.path(0).isObject()) {
                diffMaps(patch, name, from, to, strategy);
            } else {
                diffScalars(patch, name, from, to);
            }
        } else if (changes && (!JsonValues.equal(from, to) || (to.isObject() && strategy.replaces()))) {
            patch.set(name, to);
        }
    }

    private void diffMaps(ObjectNode patch, String name, JsonNode from, JsonNode to, PatchStrategy strategy) {
        // Items that share a key are paired from the end.
        Map<String, Deque<JsonNode>> unpaired = new TreeMap<>();
        from.forEach(item -> unpaired.computeIfAbsent(strategy.keyOf(item), unused -> new ArrayDeque<>())
                .push(item));
        List<JsonNode> changed = new ArrayList<>();
        for (int index = to.size() - 1; index >= 0; index--) {
            JsonNode item = to.path(index);
            JsonNode partner = unpaired.getOrDefault(strategy.keyOf(item), new ArrayDeque<>())
                    .poll();
            ObjectNode difference = partner == null ? null : of(partner, item, strategy);
            if (difference == null && changes) {
                changed.add(item);
            } else if (difference != null && !difference.isEmpty()) {
                changed.add(difference.setAll(keyOnly(item, strategy)));
            }
        }
        List<String> order = strategy.keysOf(to);
        ArrayNode items = ItemOrder.arrange(changed, order, List.of(), strategy);
        if (deletions) {
            unpaired.values().stream()
                    .flatMap(Deque::stream)
                    .forEach(item -> items.add(keyOnly(item, strategy).put(Directives.PATCH, Directives.DELETE)));
        }
        putUnlessEmpty(patch, name, items);
        if (!items.isEmpty() || (changes && !strategy.keysOf(from).equals(order))) {
            putOrder(patch, name, JsonNodes.values(to).map(item -> keyOnly(item, strategy)));
        }
    }

    private void diffScalars(ObjectNode patch, String name, JsonNode from, JsonNode to) {
        List<JsonNode> sorted = JsonNodes.values(from)
                .sorted(Comparator.comparing(JsonNode::asText, JsonValues.TEXT_ORDER))
                .toList();
        ArrayNode gone = without(sorted.stream(), to);
        if (changes) {
            putUnlessEmpty(patch, name, without(JsonNodes.values(to), from));
        }
        if (deletions) {
            putUnlessEmpty(patch, Directives.naming(Directives.DELETE_VALUES, name), gone);
        }
        // kubectl compares the order after it has sorted the source, so a sorted target undoes no reordering.
        boolean reordered = this == WHOLE
                ? !from.equals(to)
                : !sorted.equals(JsonNodes.values(to).toList());
        if ((deletions && !gone.isEmpty()) || (changes && reordered)) {
            putOrder(patch, name, JsonNodes.values(to));
        }
    }

    private void putOrder(ObjectNode patch, String name, Stream<JsonNode> order) {
        if (this != DRIFT) {
            putUnlessEmpty(
                    patch,
                    Directives.naming(Directives.SET_ORDER, name),
                    patch.arrayNode().addAll(order.toList()));
        }
    }

    private static ArrayNode without(Stream<JsonNode> values, JsonNode others) {
        Set<JsonNode> excluded = JsonNodes.values(others).collect(Collectors.toSet());
        return JsonNodeFactory.instance
                .arrayNode()
                .addAll(values.filter(value -> !excluded.contains(value)).toList());
    }

    private static ObjectNode keyOnly(JsonNode item, PatchStrategy strategy) {
        return JsonNodeFactory.instance.objectNode().set(strategy.mergeKey(), item.get(strategy.mergeKey()));
    }

    private static void putUnlessEmpty(ObjectNode patch, String name, JsonNode value) {
        if (!value.isEmpty()) {
            patch.set(name, value);
        }
    }
}
