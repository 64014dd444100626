package dev.fieldwise.merge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies the part of an object that a field set holds, as a config. */
final class Extractor {
    private Extractor() {}

    static ObjectNode extract(Topology topology, ObjectNode object, FieldSet fields) {
        return part(topology, object, fields) instanceof ObjectNode owned ? owned : object.objectNode();
    }

    /** A copy of a value, less the members that its topology forbids. */
    static JsonNode declared(Topology topology, JsonNode value) {
        MapTopology map = topology.asMap();
        ListTopology list = topology.asList();
        if (map != null && value.isObject()) {
            ObjectNode members = JsonNodeFactory.instance.objectNode();
            for (Map.Entry<String, JsonNode> member : value.properties()) {
                Topology below = map.find(member.getKey());
                if (below != null) {
                    members.set(member.getKey(), declared(below, member.getValue()));
                }
            }
            return members;
        }
        if (list != null && value.isArray()) {
            ArrayNode items = JsonNodeFactory.instance.arrayNode();
            value.forEach(item -> items.add(declared(list.items(), item)));
            return items;
        }
        return value;
    }

    private static @Nullable JsonNode part(Topology topology, JsonNode value, FieldSet fields) {
        if (fields.isEmpty() || topology.isLeaf(value) || value.isNull()) {
            return fields.holdsSelf() ? value.deepCopy() : null;
        }
        JsonNode owned = value.isObject()
                ? members(requireNonNull(topology.asMap()), value, fields)
                : items(requireNonNull(topology.asList()), value, fields);
        return owned.isEmpty() && !fields.holdsSelf() ? null : owned;
    }

    private static ObjectNode members(MapTopology map, JsonNode value, FieldSet fields) {
        ObjectNode owned = JsonNodeFactory.instance.objectNode();
        JsonNodes.forEachEntry(value, (name, member) -> {
            MapTopology.Slot slot = map.slot(name);
            JsonNode part = part(slot.topology(), member, fields.child(slot.token()));
            if (part != null) {
                owned.set(name, part);
            }
        });
        return owned;
    }

    /** A config cannot hold duplicates, so those are left out. */
    private static ArrayNode items(ListTopology list, JsonNode value, FieldSet fields) {
        ArrayNode owned = JsonNodeFactory.instance.arrayNode();
        list.byToken(value).forEach((token, copies) -> {
            JsonNode item = copies.get(0);
            JsonNode part = copies.size() == 1 ? part(list.items(), item, fields.child(token)) : null;
            if (part instanceof ObjectNode map) {
                list.keyFields().stream()
                        .filter(key -> item.has(key) && !list.isDefaulted(key, item))
                        .forEach(key -> map.set(key, item.get(key).deepCopy()));
            }
            if (part != null) {
                owned.add(part);
            }
        });
        return owned;
    }
}
