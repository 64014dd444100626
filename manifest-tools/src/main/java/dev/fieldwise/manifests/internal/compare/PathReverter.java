package dev.fieldwise.manifests.internal.compare;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.IndexedList;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives a new value the old one's parts at some paths, in one walk for all of them. */
public final class PathReverter {
    private PathReverter() {}

    public static JsonNode of(List<FieldPath> paths, JsonNode before, JsonNode after, Topology topology) {
        return revert(paths.stream().map(FieldPath::elements).toList(), before, after, topology);
    }

    private static JsonNode revert(List<List<PathElement>> paths, JsonNode before, JsonNode after, Topology topology) {
        if (paths.contains(List.of())) {
            return before;
        }
        if (before.equals(after)) {
            return after;
        }
        Map<String, List<List<PathElement>>> inMembers = new LinkedHashMap<>();
        Map<PathElement, List<List<PathElement>>> inItems = new LinkedHashMap<>();
        for (List<PathElement> path : paths) {
            List<List<PathElement>> below = path.get(0) instanceof PathElement.Member member
                    ? inMembers.computeIfAbsent(member.name(), unused -> new ArrayList<>())
                    : inItems.computeIfAbsent(path.get(0), unused -> new ArrayList<>());
            below.add(path.subList(1, path.size()));
        }
        JsonNode result = after;
        if (after.isObject() || isNothing(after)) {
            result = withMembers(inMembers, before, after, topology);
        }
        if (!inItems.isEmpty() && (result.isArray() || isNothing(result))) {
            result = withItems(inItems, before, result, topology);
        }
        return result.isEmpty() && isNothing(before) && !result.equals(after) ? before : result;
    }

    private static JsonNode withMembers(
            Map<String, List<List<PathElement>>> paths, JsonNode before, JsonNode after, Topology topology) {
        Map<String, JsonNode> reverted = new LinkedHashMap<>();
        paths.forEach((name, below) -> {
            JsonNode member =
                    revert(below, before.path(name), after.path(name), topology.below(new PathElement.Member(name)));
            if (!member.equals(after.path(name))) {
                reverted.put(name, member);
            }
        });
        return reverted.isEmpty()
                ? after
                : JsonNodes.removeIf(
                        JsonValues.shallowCopy(after).<ObjectNode>setAll(reverted), JsonNode::isMissingNode);
    }

    private static JsonNode withItems(
            Map<PathElement, List<List<PathElement>>> paths, JsonNode before, JsonNode after, Topology list) {
        JsonNode oldView = IndexedList.view(before);
        JsonNode newView = IndexedList.view(after);
        List<JsonNode> items = new ArrayList<>(JsonNodes.values(after).toList());
        BitSet returning = new BitSet();
        paths.forEach((step, below) -> {
            int oldIndex = indexOf(oldView, step, list);
            int newIndex = indexOf(newView, step, list);
            // Ignoring a field of an item does not hide that the item came or went.
            boolean isWhole = below.contains(List.of());
            if (newIndex >= 0 && (oldIndex >= 0 || isWhole)) {
                items.set(newIndex, revert(below, before.path(oldIndex), items.get(newIndex), list.below(step)));
            } else if (oldIndex >= 0 && isWhole) {
                returning.set(oldIndex);
            }
        });

        // An item that comes back goes behind the one that it followed.
        Map<Integer, List<JsonNode>> followers = new HashMap<>();
        int leader = -1;
        for (int index = 0; index < returning.length(); index++) {
            if (returning.get(index)) {
                followers.computeIfAbsent(leader, unused -> new ArrayList<>()).add(before.get(index));
            } else {
                int kept =
                        indexOf(newView, list.identityOf(before.get(index)).orElse(new PathElement.Index(index)), list);
                leader = kept < 0 ? leader : kept;
            }
        }
        ArrayNode result = JsonNodeFactory.instance.arrayNode().addAll(followers.getOrDefault(-1, List.of()));
        for (int index = 0; index < items.size(); index++) {
            if (!items.get(index).isMissingNode()) {
                result.add(items.get(index));
            }
            result.addAll(followers.getOrDefault(index, List.of()));
        }
        return result.isEmpty() && isNothing(after) ? after : result;
    }

    private static int indexOf(JsonNode items, PathElement item, Topology list) {
        return list.locate(items, FieldPath.ROOT.child(item))
                .map(JsonPointer::getMatchingIndex)
                .orElse(-1);
    }

    private static boolean isNothing(JsonNode value) {
        return value.isMissingNode() || value.isNull();
    }
}
