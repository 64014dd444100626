package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ContainerNode;
import java.util.Map;

/** Turns a value into the set of its paths. */
enum FieldCollector {
    /** What an applier owns: a named field that holds a granular container counts only if it is null or {@code {}}. */
    APPLIED,
    /** What appears or disappears with the value: every node. */
    EVERY_NODE;

    static FieldSet applied(Topology topology, JsonNode value) {
        return APPLIED.collect(topology, value, false).withSelf(false);
    }

    static FieldSet everyNode(Topology topology, JsonNode value) {
        return EVERY_NODE.collect(topology, value, false);
    }

    private FieldSet collect(Topology topology, JsonNode value, boolean named) {
        if (!(value instanceof ContainerNode)) {
            return FieldSet.ONLY_SELF;
        }
        MapTopology map = topology.granularMap();
        ListTopology list = topology.granularList();
        FieldSet.Builder children = new FieldSet.Builder(value.size());
        if (map != null && value.isObject() && !value.isEmpty()) {
            for (Map.Entry<String, JsonNode> member : value.properties()) {
                MapTopology.Slot slot = map.slot(member.getKey());
                children.append(slot.token(), collect(slot.topology(), member.getValue(), slot.named()));
            }
        } else if (list != null && value.isArray()) {
            FieldSet previous = FieldSet.EMPTY;
            for (JsonNode item : value) {
                String token = list.token(item);
                FieldSet fields = collect(list.items(), item, false);
                previous = fields.equals(previous) ? previous : fields; // a long list then fits the processor's cache
                if (!children.put(token, previous)) {
                    children.put(token, FieldSet.ONLY_SELF); // duplicates are owned as one leaf
                }
            }
        } else {
            return FieldSet.ONLY_SELF;
        }
        return children.build(this == EVERY_NODE || !named);
    }
}
