package dev.fieldwise.merge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Drops what an applier owned and nobody asks for any more, in one walk down the value and two field sets: <i>mine</i>,
 * the applier's previous entry, and the <i>claims</i> of the new config and all other entries. The result shares its
 * unchanged parts with the value.
 */
@SuppressWarnings("ReferenceEquality")
enum Pruner {
    /** Drops only nodes that are mine. Unowned ones, such as defaults, share the fate of their container. */
    MINE,
    /** Also drops the unowned nodes below mine, which leaves just what the claims keep alive. */
    UNCLAIMED;

    ObjectNode prune(Topology topology, ObjectNode object, FieldSet mine, FieldSet claims) {
        boolean rootIsMine = mine.holdsSelf();
        JsonNode pruned = pruneChildren(new Node(topology, object, false, mine, claims, rootIsMine, false));
        return pruned instanceof ObjectNode rest ? rest : object.objectNode();
    }

    static boolean holdsEmptyList(JsonNode value) {
        if (value instanceof ObjectNode map) {
            for (Map.Entry<String, JsonNode> member : map.properties()) {
                if (holdsEmptyList(member.getValue())) {
                    return true;
                }
            }
        } else if (value instanceof ArrayNode list) {
            for (int index = 0; index < list.size(); index++) {
                if (holdsEmptyList(list.get(index))) {
                    return true;
                }
            }
            return list.isEmpty();
        }
        return false;
    }

    /** What is left of a node, or null if it is dropped. */
    private @Nullable JsonNode prune(Node node) {
        boolean droppable = this == MINE ? node.isMine() : node.atOrBelowMine;
        if (droppable && (node.abandoned || node.isDrained()) && !node.isHollow()) {
            return null;
        }
        return pruneChildren(node);
    }

    private JsonNode pruneChildren(Node node) {
        boolean nothingAtStake = node.mine.children().isEmpty() && (this == MINE || !node.atOrBelowMine);
        if (nothingAtStake || node.value.isEmpty() || node.topology.isLeaf(node.value)) {
            return node.value;
        }
        JsonNode rest = node.value.isObject() ? pruneMembers(node) : pruneItems(node);
        return rest.isEmpty() ? NullNode.getInstance() : rest;
    }

    private JsonNode pruneMembers(Node map) {
        ObjectNode changed = null;
        for (Map.Entry<String, JsonNode> member : map.value.properties()) {
            JsonNode rest = prune(map.member(member));
            if (rest != member.getValue()) {
                changed = changed == null ? JsonValues.shallowCopy(map.value) : changed;
                if (rest == null) {
                    changed.remove(member.getKey());
                } else {
                    changed.set(member.getKey(), rest);
                }
            }
        }
        return changed == null ? map.value : changed;
    }

    private JsonNode pruneItems(Node node) {
        ListTopology list = requireNonNull(node.topology.asList());
        List<JsonNode> kept = new ArrayList<>(node.value.size());
        Map<String, List<JsonNode>> copies = null;
        boolean changed = false;
        for (JsonNode item : node.value) {
            String token = list.token(item);
            JsonNode rest = prune(node.child(token, list.items(), item, false));
            if (rest != null && rest != item) {
                // Duplicates are one leaf: they stay or go whole.
                copies = copies == null ? list.byToken(node.value) : copies;
                rest = requireNonNull(copies.get(token)).size() > 1 ? item : rest;
            }
            changed |= rest != item;
            if (rest != null) {
                kept.add(rest);
            }
        }
        return changed ? new ArrayNode(JsonNodeFactory.instance, kept) : node.value;
    }

    /**
     * A value, with the parts of both sets that lie at and below it.
     *
     * @param abandoned whether it or an ancestor is unclaimed while at or below a node that is mine
     */
    private record Node(
            Topology topology,
            JsonNode value,
            boolean named,
            FieldSet mine,
            FieldSet claims,
            boolean atOrBelowMine,
            boolean abandoned) {

        Node member(Map.Entry<String, JsonNode> member) {
            MapTopology.Slot slot = requireNonNull(topology.asMap()).slot(member.getKey());
            return child(slot.token(), slot.topology(), member.getValue(), slot.named());
        }

        Node child(String token, Topology childTopology, JsonNode childValue, boolean childNamed) {
            FieldSet childMine = mine.child(token);
            FieldSet childClaims = claims.child(token);
            boolean belowMine = atOrBelowMine || covers(childMine, childNamed);
            boolean childAbandoned = abandoned || (belowMine && !covers(childClaims, childNamed));
            return new Node(childTopology, childValue, childNamed, childMine, childClaims, belowMine, childAbandoned);
        }

        boolean isMine() {
            return covers(mine, named);
        }

        /** Whether it leaves no trace in a field set: an empty granular list, or named fields around nothing else. */
        boolean isHollow() {
            if (!named || topology.isLeaf(value)) {
                return false;
            }
            if (!value.isObject()) {
                return value.isArray() && value.isEmpty();
            }
            for (Map.Entry<String, JsonNode> member : value.properties()) {
                if (!member(member).isHollow()) {
                    return false;
                }
            }
            return !value.isEmpty();
        }

        /** Whether it would be hollow without its abandoned members. */
        boolean isDrained() {
            if (!named || !value.isObject() || topology.isLeaf(value)) {
                return false;
            }
            boolean anyLeft = false;
            for (Map.Entry<String, JsonNode> entry : value.properties()) {
                Node member = member(entry);
                if (member.isHollow() || (!member.abandoned && member.isDrained())) {
                    anyLeft = true;
                } else if (!member.abandoned) {
                    return false;
                }
            }
            return anyLeft;
        }

        /** Any path below a named field covers it. An item or a map key needs its own. */
        private static boolean covers(FieldSet set, boolean named) {
            return named ? !set.isEmpty() : set.holdsSelf();
        }
    }
}
