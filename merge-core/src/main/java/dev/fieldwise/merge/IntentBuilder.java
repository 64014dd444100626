package dev.fieldwise.merge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Walks a config beside the last-applied one and live, and leaves out what is yielded. A leaf is <i>disturbed</i> when live
 * differs there from the normalised last-applied config, and the applier does not own it now.
 */
final class IntentBuilder {
    private final FieldSet untracked;
    private final FieldSet others;
    private final List<FieldPath> yielded = new ArrayList<>();
    private final List<FieldPath> contested = new ArrayList<>();

    /** The sets are the roots of the ignored subtrees, and all that other managers own. */
    IntentBuilder(Envelope envelope, FieldSet ignored, FieldSet others) {
        this.untracked = ignored.union(envelope.neverOwned.minus(FieldSet.of(FieldPath.of("metadata"))));
        this.others = others;
    }

    /** The intent, which shares nodes with the config and with live. */
    ObjectNode build(Topology topology, Sides sides, FieldSet mine) {
        return members(requireNonNull(topology.asMap()), sides, FieldPath.ROOT, mine, List.of());
    }

    /** The fields that the config repeats and others have changed. */
    List<FieldPath> yielded() {
        return yielded;
    }

    /** The fields that the config and others have both changed, to different values. */
    List<FieldPath> contested() {
        return contested;
    }

    /** What the intent holds of a node, or null for nothing. */
    private @Nullable JsonNode node(
            Topology topology, Sides sides, FieldPath path, FieldSet mine, List<String> keyFields) {
        if (untracked.contains(path)) {
            return sides.config;
        }
        if (topology.isLeaf(sides.config) || sides.config.isEmpty()) {
            boolean leavesLiveAlone =
                    !topology.isLeaf(sides.config) && !topology.isLeaf(sides.live) && !sides.live.isEmpty();
            return leavesLiveAlone ? sides.config : whole(sides, path, mine);
        }
        JsonNode held = sides.config.isObject()
                ? members(requireNonNull(topology.asMap()), sides, path, mine, keyFields)
                : items(requireNonNull(topology.asList()), sides, path, mine);
        return held.isEmpty() ? null : held;
    }

    private ObjectNode members(MapTopology map, Sides sides, FieldPath path, FieldSet mine, List<String> keyFields) {
        ObjectNode held = JsonNodeFactory.instance.objectNode();
        JsonNodes.forEachEntry(sides.config, (name, value) -> {
            MapTopology.Slot slot = map.slot(name);
            Sides member = sides.map(side -> side.path(name));
            FieldPath place = path.child(name);
            JsonNode kept = keyFields.contains(name)
                    ? value
                    : node(slot.topology(), member, place, mine.child(slot.token()), List.of());
            // With all its members yielded, a map must still be claimed, or pruning would take them along.
            boolean needsClaim = !slot.topology().isLeaf(value)
                    && value.isObject()
                    && member.live.isObject()
                    && !member.live.isEmpty()
                    && !(slot.named() && others.reaches(place));
            if (kept != null || needsClaim) {
                held.set(name, kept != null ? kept : held.objectNode());
            }
        });
        return held;
    }

    private ArrayNode items(ListTopology list, Sides sides, FieldPath path, FieldSet mine) {
        IdentityHashMap<JsonNode, Map<String, List<JsonNode>>> indexes = new IdentityHashMap<>();
        ArrayNode held = JsonNodeFactory.instance.arrayNode();
        for (JsonNode item : sides.config) {
            String token = list.token(item);
            Sides copies = sides.map(side -> indexes.computeIfAbsent(side, list::byToken)
                    .getOrDefault(token, List.of(MissingNode.getInstance()))
                    .get(0));
            FieldPath place = path.child(Tokens.element(token));
            JsonNode kept = copies.live.isMissingNode()
                    ? whole(copies, place, mine.child(token))
                    : node(list.items(), copies, place, mine.child(token), list.keyFields());
            if (kept != null) {
                held.add(kept);
            }
        }
        return held;
    }

    /** Decides on a leaf, or on an item that live lacks. */
    private @Nullable JsonNode whole(Sides sides, FieldPath path, FieldSet mine) {
        boolean wasApplied = !sides.last.isMissingNode();
        boolean disturbed = (wasApplied || !sides.normalLast.isMissingNode())
                && !JsonValues.equal(sides.normalLast, sides.live)
                && !mine.holdsSelf();
        boolean repeated = wasApplied
                && (JsonValues.equal(sides.last, sides.config)
                        || (!sides.normalLast.isMissingNode()
                                && JsonValues.equal(sides.normalLast, sides.normalConfig)));
        if (disturbed && repeated) {
            yielded.add(path);
            return null;
        }
        if (JsonValues.equal(sides.normalConfig, sides.live)) {
            return sides.live.isMissingNode() ? sides.config : sides.live;
        }
        if (disturbed) {
            contested.add(path);
        }
        return sides.config;
    }

    /** One place in each of five objects. Where an object lacks it, there is a missing node. */
    record Sides(JsonNode config, JsonNode normalConfig, JsonNode last, JsonNode normalLast, JsonNode live) {
        Sides map(UnaryOperator<JsonNode> step) {
            return new Sides(
                    step.apply(config),
                    step.apply(normalConfig),
                    step.apply(last),
                    step.apply(normalLast),
                    step.apply(live));
        }
    }
}
