package dev.fieldwise.handler.patch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.KindVersion;

/**
 * Strategic merge patch for one built-in kind, with every directive. It follows the legacy patch-strategy tags alone:
 * list types and atomic maps mean nothing to it. Each method throws {@link PatchException} for what the server or kubectl
 * would refuse.
 */
public final class StrategicMergePatch {
    private final PatchStrategy root;

    private StrategicMergePatch(PatchStrategy root) {
        this.root = root;
    }

    /** Patches for the objects of this version of a kind. */
    public static StrategicMergePatch of(KindVersion version) {
        return new StrategicMergePatch(new PatchStrategy(version.schema()));
    }

    /** The patched object. */
    public ObjectNode apply(JsonNode object, JsonNode patch) {
        return MapPatcher.patch(map(object).deepCopy(), map(patch).deepCopy(), root);
    }

    /** The patch that turns one object into the other. */
    public ObjectNode between(JsonNode original, JsonNode modified) {
        return StrategicDiff.WHOLE.of(map(original), map(modified), root).deepCopy();
    }

    /**
     * The patch that {@code kubectl apply} sends: it sets all in which live differs from what is wanted, and deletes what
     * was applied last and is no longer wanted.
     *
     * @param overwrite if false, refuses to undo what changed in live since the last apply, as {@code --overwrite=false}
     */
    public ObjectNode threeWay(JsonNode lastApplied, JsonNode wanted, JsonNode live, boolean overwrite) {
        ObjectNode patch =
                StrategicDiff.DELETIONS.of(map(lastApplied), map(wanted), root).deepCopy();
        PatchSum.add(patch, StrategicDiff.CHANGES.of(map(live), wanted, root).deepCopy(), root);
        if (!overwrite) {
            Drift.refuseToUndo(patch, StrategicDiff.DRIFT.of(lastApplied, live, root), root, FieldPath.ROOT);
        }
        return patch;
    }

    private static ObjectNode map(JsonNode value) {
        PatchException.refuseIfPastLimits(value);
        if (value instanceof ObjectNode map) {
            return map;
        }
        throw new PatchException(400, "a strategic merge patch works on maps, not on " + JsonValues.describe(value));
    }
}
