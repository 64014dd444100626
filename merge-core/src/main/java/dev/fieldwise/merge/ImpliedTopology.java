package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** All that objects and their managedFields show of one node of a schema. The items of a list add up to one such node. */
final class ImpliedTopology {
    private final int depth;
    private final List<JsonNode> values = new ArrayList<>();
    private final List<Sighting> sightings = new ArrayList<>();

    /** The part of an entry at this node. It is current if the entry is in its object's version. */
    private record Sighting(FieldSet fields, boolean isApplied, boolean isCurrent) {
        Sighting at(FieldSet below) {
            return new Sighting(below, isApplied, isCurrent);
        }
    }

    private ImpliedTopology(int depth) {
        this.depth = depth;
    }

    static Topology of(List<? extends JsonNode> objects, Topology metadata) {
        ImpliedTopology root = new ImpliedTopology(0);
        for (JsonNode object : objects) {
            root.values.add(object);
            for (ManagedEntry entry : ManagedFields.readIfPossible(object)) {
                Owner owner = entry.owner();
                root.sightings.add(new Sighting(
                        entry.fields(),
                        owner.operation() == Owner.Operation.APPLY,
                        owner.apiVersion().equals(object.path("apiVersion").asText())));
            }
        }
        return root.map(Map.of("apiVersion", Topology.string(), "kind", Topology.string(), "metadata", metadata));
    }

    private Topology topology() {
        if (depth > Limits.OBJECT_DEPTH) {
            return Topology.freeForm();
        }
        if (sightings.stream().allMatch(sighting -> sighting.fields.children().isEmpty())) {
            return isAtomic() ? Topology.opaque() : Topology.freeForm();
        }
        return values.stream().anyMatch(JsonNode::isArray) ? list() : Topology.untyped(map(Map.of()));
    }

    /** A container that is owned with nothing in it. A whole spec or status is rather an empty one that gained defaults. */
    private boolean isAtomic() {
        return values.stream().anyMatch(value -> !value.isEmpty() && (depth > 1 || value.isArray()));
    }

    private MapTopology map(Map<String, Topology> known) {
        Map<String, ImpliedTopology> members = new HashMap<>();
        for (Sighting sighting : sightings) {
            sighting.fields.children().forEach((token, below) -> {
                if (token.startsWith("f:") && !known.containsKey(token.substring(2))) {
                    members.computeIfAbsent(token.substring(2), name -> new ImpliedTopology(depth + 1))
                            .sightings
                            .add(sighting.at(below));
                }
            });
        }
        for (JsonNode value : values) {
            for (Map.Entry<String, JsonNode> member : value.properties()) {
                ImpliedTopology node = members.get(member.getKey());
                if (node != null) {
                    node.values.add(member.getValue());
                }
            }
        }
        Map<String, Topology> topologies = new HashMap<>(known);
        Set<String> mapKeys = new HashSet<>();
        members.forEach((name, member) -> {
            topologies.put(name, member.topology());
            if (member.isMapKey()) {
                mapKeys.add(name);
            }
        });
        return new MapTopology(topologies, mapKeys, Topology.freeForm(), false);
    }

    /** An applier owns the container under a map key, and only the contents of a named field. */
    private boolean isMapKey() {
        return sightings.stream()
                .anyMatch(sighting -> sighting.isApplied
                        && sighting.fields.holdsSelf()
                        && !sighting.fields.children().isEmpty());
    }

    private Topology list() {
        boolean anyIsCurrent = sightings.stream().anyMatch(Sighting::isCurrent);
        ImpliedTopology items = new ImpliedTopology(depth + 1);
        values.forEach(value -> value.forEach(items.values::add));
        Set<String> keys = new TreeSet<>();
        Map<String, JsonNode> defaults = new HashMap<>();
        for (Sighting sighting : sightings) {
            sighting.fields.children().forEach((token, below) -> {
                if (token.startsWith("f:")) {
                    return;
                }
                items.sightings.add(sighting.at(below));
                if (Tokens.element(token) instanceof PathElement.KeyedItem item) {
                    if (sighting.isCurrent || !anyIsCurrent) {
                        keys.addAll(JsonValues.sortedNames(item.key()));
                    }
                    defaults.putAll(keysLeftOut(item, sighting.at(below)));
                }
            });
        }
        defaults.keySet().retainAll(keys);
        ListTopology list = ListTopology.associative(items.topology(), List.copyOf(keys));
        for (Map.Entry<String, JsonNode> key : defaults.entrySet()) {
            list = list.withDefault(key.getKey(), key.getValue());
        }
        boolean fits = values.stream().allMatch(value -> value.isArray() || value.isNull())
                && items.values.stream().allMatch(list::identifies);
        return fits && !items.sightings.isEmpty() ? list : Topology.freeForm();
    }

    /** An applier owns each key field that it gave, so any other has its default. */
    private static Map<String, JsonNode> keysLeftOut(PathElement.KeyedItem item, Sighting sighting) {
        Map<String, JsonNode> leftOut = new HashMap<>();
        FieldSet fields = sighting.fields;
        if (sighting.isApplied && fields.holdsSelf() && !fields.children().isEmpty()) {
            item.key().properties().stream()
                    .filter(key -> fields.child(Tokens.ofMember(key.getKey())).isEmpty())
                    .forEach(key -> leftOut.put(key.getKey(), key.getValue()));
        }
        return leftOut;
    }
}
