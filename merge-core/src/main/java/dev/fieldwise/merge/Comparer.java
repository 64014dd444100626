package dev.fieldwise.merge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compares two values. An instance gathers the differences among the children of one node. */
final class Comparer {
    private static final Comparison MODIFIED =
            new Comparison(FieldSet.EMPTY, FieldSet.ONLY_SELF, FieldSet.EMPTY, FieldSet.EMPTY);

    private static final int FEW_ITEMS = 4;

    private final FieldSet.Builder added = new FieldSet.Builder();
    private final FieldSet.Builder modified = new FieldSet.Builder();
    private final FieldSet.Builder removed = new FieldSet.Builder();

    private final FieldSet.Builder reordered = new FieldSet.Builder();
    private boolean newOrder;

    private Comparer() {}

    static Comparison compare(Topology topology, JsonNode before, JsonNode after) {
        return compareNodes(topology, before, after).map(set -> set.withSelf(false));
    }

    @SuppressWarnings("ReferenceEquality") // what a merge left alone is the same node
    private static Comparison compareNodes(Topology topology, @Nullable JsonNode before, @Nullable JsonNode after) {
        if (before == after) {
            return Comparison.SAME;
        }
        if (before == null || after == null) {
            return new Comparison(
                    everyNode(topology, after), FieldSet.EMPTY, everyNode(topology, before), FieldSet.EMPTY);
        }
        if (before instanceof TextNode && after instanceof TextNode) {
            return before.equals(after) ? Comparison.SAME : MODIFIED;
        }
        boolean beforeOpens = !before.isEmpty() && !topology.isLeaf(before);
        boolean afterOpens = !after.isEmpty() && !topology.isLeaf(after);
        if (!beforeOpens && !afterOpens) {
            return JsonValues.equal(before, after) ? Comparison.SAME : MODIFIED;
        }
        Comparer children = new Comparer();
        MapTopology map = topology.granularMap();
        if (map != null) {
            children.compareMembers(map, before, after);
        } else {
            children.compareItems(requireNonNull(topology.asList()), before, after);
        }
        boolean changedShape = topology.isLeaf(before) || topology.isLeaf(after);
        return new Comparison(
                children.added.build(false),
                children.modified.build(changedShape),
                children.removed.build(false),
                children.reordered.build(children.newOrder));
    }

    @SuppressWarnings("ReferenceEquality")
    private void compareMembers(MapTopology map, JsonNode before, JsonNode after) {
        Iterator<Map.Entry<String, JsonNode>> walk = before.properties().iterator();
        int kept = 0;
        for (Map.Entry<String, JsonNode> member : after.properties()) {
            JsonNode earlier = JsonValues.member(before, member.getKey(), walk);
            kept += earlier == null ? 0 : 1;
            if (earlier != member.getValue()) {
                MapTopology.Slot slot = map.slot(member.getKey());
                note(slot.token(), compareNodes(slot.topology(), earlier, member.getValue()));
            }
        }
        if (kept == before.size()) {
            return;
        }
        for (Map.Entry<String, JsonNode> member : before.properties()) {
            if (!after.has(member.getKey())) {
                MapTopology.Slot slot = map.slot(member.getKey());
                note(slot.token(), compareNodes(slot.topology(), member.getValue(), null));
            }
        }
    }

    private void compareItems(ListTopology list, JsonNode before, JsonNode after) {
        if (JsonValues.equal(before, after)) {
            return;
        }
        if (!list.linesUp(before, after)) {
            compareByToken(list, before, after);
        } else if (list.isPlainlyDistinct(before)) {
            comparePairwise(list, before, after);
        } else {
            compareInPlace(list, before, after);
        }
    }

    private void comparePairwise(ListTopology list, JsonNode before, JsonNode after) {
        for (int index = 0; index < before.size(); index++) {
            Comparison item = compareNodes(list.items(), before.get(index), after.get(index));
            if (!item.isEmpty()) {
                note(list.token(after.get(index)), item);
            }
        }
    }

    /** Only the items that differ need a token, along with any duplicates of them. */
    private void compareInPlace(ListTopology list, JsonNode before, JsonNode after) {
        List<JsonNode> differing = new ArrayList<>();
        for (int index = 0; index < before.size(); index++) {
            if (!JsonValues.equal(before.get(index), after.get(index))) {
                differing.add(before.get(index));
            }
        }
        boolean areFew = differing.size() <= FEW_ITEMS;
        compareByToken(
                list,
                areFew ? list.namesakes(before, differing) : before,
                areFew ? list.namesakes(after, differing) : after);
    }

    private void compareByToken(ListTopology list, JsonNode before, JsonNode after) {
        Map<String, List<JsonNode>> beforeCopies = list.byToken(before);
        Map<String, List<JsonNode>> afterCopies = list.byToken(after);
        newOrder = !shared(beforeCopies, afterCopies).equals(shared(afterCopies, beforeCopies));
        afterCopies.forEach((token, copies) -> {
            List<JsonNode> earlier = beforeCopies.remove(token);
            note(token, compareCopies(list.items(), earlier == null ? List.of() : earlier, copies));
        });
        beforeCopies.forEach((token, copies) -> note(token, compareCopies(list.items(), copies, List.of())));
    }

    private static List<String> shared(Map<String, ?> items, Map<String, ?> others) {
        return items.keySet().stream().filter(others::containsKey).toList();
    }

    /** Duplicates are one leaf, and never the same thing as a single item. */
    private static Comparison compareCopies(Topology item, List<JsonNode> before, List<JsonNode> after) {
        if (before.size() == 1 && after.size() == 1) {
            return compareNodes(item, before.get(0), after.get(0));
        }
        if (before.size() > 1 && after.size() > 1) {
            JsonNodeFactory nodes = JsonNodeFactory.instance;
            return JsonValues.equal(new ArrayNode(nodes, before), new ArrayNode(nodes, after))
                    ? Comparison.SAME
                    : MODIFIED;
        }
        return new Comparison(everyNode(item, after), FieldSet.EMPTY, everyNode(item, before), FieldSet.EMPTY);
    }

    private static FieldSet everyNode(Topology item, List<JsonNode> copies) {
        return copies.size() > 1 ? FieldSet.ONLY_SELF : everyNode(item, copies.isEmpty() ? null : copies.get(0));
    }

    private static FieldSet everyNode(Topology topology, @Nullable JsonNode value) {
        return value == null ? FieldSet.EMPTY : FieldCollector.everyNode(topology, value);
    }

    private void note(String token, Comparison child) {
        added.put(token, child.added());
        modified.put(token, child.modified());
        removed.put(token, child.removed());
        reordered.put(token, child.reordered());
    }
}
