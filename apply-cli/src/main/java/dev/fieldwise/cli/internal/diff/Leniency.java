package dev.fieldwise.cli.internal.diff;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.model.Quantity;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Schema;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes back from a new value what does not count as a difference, by giving it the old value's parts there. */
final class Leniency {
    private static final List<String> SERVER_METADATA =
            List.of("managedFields", "uid", "resourceVersion", "generation", "creationTimestamp");

    private Leniency() {}

    static JsonNode undo(
            JsonNode before, JsonNode after, Topology topology, @Nullable Schema schema, List<FieldPath> ignored) {
        JsonNode result = after;
        for (String name : after.has("kind") ? SERVER_METADATA : List.<String>of()) {
            result = undoAt(FieldPath.of("metadata", name).elements(), before, result, topology);
        }

        for (FieldPath path : ignored) {
            result = undoAt(path.elements(), before, result, topology);
        }
        return schema == null ? result : undoBySchema(before, result, topology, schema);
    }

    private static JsonNode undoAt(List<PathElement> path, JsonNode before, JsonNode after, Topology topology) {
        if (path.isEmpty()) {
            return before;
        }
        PathElement step = path.get(0);
        JsonNode newPart = partOf(after, step, topology);
        JsonNode oldPart = partOf(before, step, topology);
        boolean isMember = step instanceof PathElement.Member;
        // Ignoring a field of an item does not hide that the item came or went.
        if (!isMember && path.size() > 1 && (oldPart.isMissingNode() || newPart.isMissingNode())) {
            return after;
        }
        JsonNode part = undoAt(path.subList(1, path.size()), oldPart, newPart, topology.below(step));
        boolean fits = (isMember ? after.isObject() : after.isArray()) || isNothing(after);
        if (part.equals(newPart) || !fits) {
            return after;
        }
        JsonNode changed = step instanceof PathElement.Member member
                ? JsonValues.shallowCopy(after)
                        .<ObjectNode>set(member.name(), part)
                        .removeIf(JsonNode::isMissingNode)
                : withItem(after, step, part, before, topology);
        return changed.isEmpty() && isNothing(before) ? before : changed;
    }

    /** An item that comes back goes behind the one that it followed. */
    private static JsonNode withItem(
            JsonNode list, PathElement step, JsonNode item, JsonNode before, Topology topology) {
        ArrayNode items =
                JsonNodeFactory.instance.arrayNode().addAll(list.valueStream().toList());
        int index = indexOf(list, step, topology);
        if (index >= 0) {
            items.set(index, item);
            return items.removeIf(JsonNode::isMissingNode);
        }
        for (int earlier = indexOf(before, step, topology) - 1; earlier >= 0 && index < 0; earlier--) {
            index = indexOf(
                    list, topology.identityOf(before.get(earlier)).orElse(new PathElement.Index(earlier)), topology);
        }
        return items.insert(index + 1, item);
    }

    private static JsonNode undoBySchema(JsonNode before, JsonNode after, Topology topology, Schema declared) {
        if (JsonValues.equal(before, after) || before.isMissingNode()) {
            return after;
        }
        if (Quantity.isDescribedBy(declared)) {
            return Quantity.sameAmount(before.asText(), after.asText()) ? before : after;
        }
        Schema items = declared.resolved().items();
        if (after.isArray() && before.isArray() && items != null) {
            Map<PathElement, JsonNode> old = Differ.itemsOf(topology, before).orElse(Map.of());
            ArrayNode undone = JsonNodeFactory.instance.arrayNode();
            for (JsonNode item : after) {
                JsonNode twin =
                        topology.identityOf(item).map(old::get).orElse(before.path(old.isEmpty() ? undone.size() : -1));
                undone.add(undoBySchema(twin, item, topology.below(new PathElement.Index(0)), items));
            }
            return undone;
        }
        if (!after.isObject()) {
            return after;
        }
        JsonNode result = after;
        for (Map.Entry<String, Schema> property :
                declared.resolved().properties().entrySet()) {
            // Generators write "creationTimestamp: null" into pod templates.
            if (property.getValue().definitionName().endsWith(".ObjectMeta")) {
                result = undoAt(
                        FieldPath.of(property.getKey(), "creationTimestamp").elements(), before, result, topology);
            }
        }
        ObjectNode undone = JsonNodeFactory.instance.objectNode();
        result.forEachEntry((name, value) -> {
            Schema member = declared.member(name);
            Topology below = topology.below(new PathElement.Member(name));
            undone.set(name, member == null ? value : undoBySchema(before.path(name), value, below, member));
        });
        return undone;
    }

    private static JsonNode partOf(JsonNode value, PathElement step, Topology topology) {
        return step instanceof PathElement.Member member
                ? value.path(member.name())
                : value.path(indexOf(value, step, topology));
    }

    private static int indexOf(JsonNode list, PathElement item, Topology topology) {
        return topology.locate(list, FieldPath.ROOT.child(item))
                .map(JsonPointer::getMatchingIndex)
                .orElse(-1);
    }

    private static boolean isNothing(JsonNode value) {
        return value.isMissingNode() || value.isNull();
    }
}
