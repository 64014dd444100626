package dev.fieldwise.manifests.diff;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.manifests.internal.compare.IgnoredFields;
import dev.fieldwise.manifests.internal.compare.PendingMoves;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Compares two values by topology. One walk gives the changes for people, and the JSON Patch that makes them. */
final class TopologyDiff {
    final List<Difference> changes = new ArrayList<>();
    final ArrayNode patch = JsonNodeFactory.instance.arrayNode();

    TopologyDiff(Topology topology, JsonNode before, JsonNode after) {
        if (!JsonValues.equal(before, after)) {
            compare(topology, FieldPath.ROOT, JsonPointer.empty(), before, after);
        }
    }

    /** The values differ. Callers check that first, since a path and a place take longer to make. */
    private void compare(Topology topology, FieldPath path, JsonPointer place, JsonNode before, JsonNode after) {
        if (before.isObject() && after.isObject() && topology.isGranular(after)) {
            Set<String> names = new TreeSet<>(JsonValues.sortedNames(before));
            after.fieldNames().forEachRemaining(names::add);
            names.removeIf(name -> JsonValues.equal(before.path(name), after.path(name)));
            for (String name : names) {
                Topology below = topology.below(new PathElement.Member(name));
                compare(below, path.child(name), place.appendProperty(name), before.path(name), after.path(name));
            }
            return;
        }
        Optional<Map<PathElement, JsonNode>> oldItems = IgnoredFields.itemsOf(topology, before);
        Optional<Map<PathElement, JsonNode>> newItems = IgnoredFields.itemsOf(topology, after);
        if (oldItems.isPresent() && newItems.isPresent()) {
            compareItems(topology, path, place, oldItems.get(), newItems.get());
        } else {
            note(path, place, before, after);
        }
    }

    /** The patch first removes, and then builds the new list from its start, so that each index is the item's new one. */
    private void compareItems(
            Topology list,
            FieldPath path,
            JsonPointer place,
            Map<PathElement, JsonNode> before,
            Map<PathElement, JsonNode> after) {
        List<PathElement> kept = new ArrayList<>();
        before.forEach((identity, item) -> {
            if (after.containsKey(identity)) {
                kept.add(identity);
            } else {
                note(path.child(identity), place.appendIndex(kept.size()), item, MissingNode.getInstance());
            }
        });
        List<PathElement> newOrder =
                after.keySet().stream().filter(before::containsKey).toList();
        if (!newOrder.equals(kept)) {
            changes.add(new Difference(Difference.Type.REORDERED, path, printed(kept), printed(newOrder)));
        }
        PendingMoves unplaced = new PendingMoves(kept);
        int index = 0;
        for (Map.Entry<PathElement, JsonNode> item : after.entrySet()) {
            PathElement identity = item.getKey();
            JsonNode old = before.getOrDefault(identity, MissingNode.getInstance());
            if (!old.isMissingNode()) {
                int distance = unplaced.take(identity);
                if (distance > 0) {
                    operation("move", place.appendIndex(index))
                            .put("from", place.appendIndex(index + distance).toString());
                }
            }
            if (!JsonValues.equal(old, item.getValue())) {
                compare(list.below(identity), path.child(identity), place.appendIndex(index), old, item.getValue());
            }
            index++;
        }
    }

    private void note(FieldPath path, JsonPointer place, JsonNode before, JsonNode after) {
        changes.add(Difference.of(path, before, after));
        if (after.isMissingNode()) {
            operation("remove", place);
        } else {
            operation(before.isMissingNode() ? "add" : "replace", place).set("value", after);
        }
    }

    private ObjectNode operation(String name, JsonPointer place) {
        return patch.addObject().put("op", name).put("path", place.toString());
    }

    private static ArrayNode printed(List<PathElement> identities) {
        ArrayNode printed = JsonNodeFactory.instance.arrayNode();
        identities.forEach(
                identity -> printed.add(FieldPath.ROOT.child(identity).toString()));
        return printed;
    }
}
