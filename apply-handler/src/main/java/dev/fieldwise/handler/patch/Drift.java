package dev.fieldwise.handler.patch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** kubectl's {@code --overwrite=false}: a patch may not disagree with what changed since the last apply. */
final class Drift {
    private Drift() {}

    /** Like kubectl, it leaves sorted each plain list of scalars in the patch that it compares. */
    static void refuseToUndo(JsonNode patch, JsonNode drift, PatchStrategy strategy, FieldPath path) {
        if (patch.isObject() && drift.isObject()) {
            if (!patch.path(Directives.PATCH).equals(drift.path(Directives.PATCH))) {
                throw disagreement(path);
            }
            JsonNodes.forEachEntry(patch, (name, value) -> {
                if (drift.has(name) && !strategy.replaces() && !name.startsWith("$")) {
                    refuseToUndo(value, drift.get(name), strategy.member(name), path.child(name));
                }
            });
        } else if (patch instanceof ArrayNode items && drift.isArray()) {
            compareLists(items, drift, strategy, path);
        } else if (!JsonValues.equal(patch, drift)) {
            throw disagreement(path);
        }
    }

    private static void compareLists(ArrayNode patch, JsonNode drift, PatchStrategy strategy, FieldPath path) {
        boolean ofMaps = patch.path(0).isObject() || drift.path(0).isObject();
        if (strategy.merges()) {
            Map<String, JsonNode> drifted = new HashMap<>();
            drift.forEach(item -> drifted.put(strategy.keyOf(item), item));
            for (JsonNode item : patch) {
                JsonNode other = drifted.get(strategy.keyOf(item));
                if (ofMaps && other != null) {
                    refuseToUndo(item, other, strategy, path);
                }
            }
            return;
        }
        if (patch.size() != drift.size()) {
            throw disagreement(path);
        }
        // Maps have no text, so they stay in their order.
        Comparator<JsonNode> order = Comparator.comparing(JsonNode::asText, JsonValues.TEXT_ORDER);
        List<JsonNode> ours = JsonNodes.values(patch).sorted(order).toList();
        List<JsonNode> theirs = JsonNodes.values(drift).sorted(order).toList();
        patch.removeAll().addAll(ours);
        for (int index = 0; index < ours.size(); index++) {
            refuseToUndo(ours.get(index), theirs.get(index), strategy, path);
        }
    }

    private static PatchException disagreement(FieldPath path) {
        return new PatchException(400, path + " has changed since the last apply, and overwriting is off");
    }
}
