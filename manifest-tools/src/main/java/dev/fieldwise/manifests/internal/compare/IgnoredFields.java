package dev.fieldwise.manifests.internal.compare;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.types.Quantity;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes back from a new value what does not count as a difference, by giving it the old value's parts there. */
public final class IgnoredFields {
    private static final List<FieldPath> SERVER_METADATA = Stream.of(
                    "managedFields", "uid", "resourceVersion", "generation", "creationTimestamp")
            .map(name -> FieldPath.of("metadata", name))
            .toList();

    private IgnoredFields() {}

    public static JsonNode undo(
            JsonNode before, JsonNode after, Topology topology, @Nullable Schema schema, List<FieldPath> ignored) {
        List<FieldPath> paths = new ArrayList<>(after.has("kind") ? SERVER_METADATA : List.of());
        paths.addAll(ignored);
        JsonNode result = PathReverter.of(paths, before, after, topology);
        return schema == null ? result : undoBySchema(before, result, topology, schema);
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
            Map<PathElement, JsonNode> old = itemsOf(topology, before).orElse(Map.of());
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
                result = PathReverter.of(
                        List.of(FieldPath.of(property.getKey(), "creationTimestamp")), before, result, topology);
            }
        }
        ObjectNode undone = JsonNodeFactory.instance.objectNode();
        JsonNodes.forEachEntry(result, (name, value) -> {
            Schema member = declared.member(name);
            Topology below = topology.below(new PathElement.Member(name));
            undone.set(name, member == null ? value : undoBySchema(before.path(name), value, below, member));
        });
        return undone;
    }

    /** The items by identity, in order. It is empty if one has none, or shares it. */
    public static Optional<Map<PathElement, JsonNode>> itemsOf(Topology list, JsonNode items) {
        Map<PathElement, JsonNode> byIdentity = new LinkedHashMap<>();
        items.forEach(item -> list.identityOf(item).ifPresent(identity -> byIdentity.put(identity, item)));
        return Optional.of(byIdentity)
                .filter(found -> items.isArray() && list.isGranular(items) && found.size() == items.size());
    }
}
