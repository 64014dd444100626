package dev.fieldwise.handler.patch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.Map;

/** JSON merge patch: RFC 7386, except that the server also takes null members out of maps inside lists. */
public final class MergePatch {
    private MergePatch() {}

    /**
     * The patched object.
     *
     * @throws PatchException if the patch is not a map
     */
    public static ObjectNode apply(JsonNode object, JsonNode patch) {
        PatchException.refuseIfPastLimits(object, patch);
        if (!patch.isObject()) {
            throw new PatchException(400, "a merge patch must be a map, not " + JsonValues.describe(patch));
        }
        ObjectNode patched = JsonValues.shallowCopy(object).deepCopy();
        patchMembers(patched, patch);
        return patched;
    }

    /**
     * The patch that {@code kubectl apply} sends for a custom kind: it sets all in which live differs from what is wanted,
     * and deletes what was applied last and is no longer wanted. Every list is one value, and numbers pass through doubles.
     */
    public static ObjectNode threeWay(JsonNode lastApplied, JsonNode wanted, JsonNode live) {
        PatchException.refuseIfPastLimits(lastApplied, wanted, live);
        return difference(lastApplied, wanted, live);
    }

    private static ObjectNode difference(JsonNode lastApplied, JsonNode wanted, JsonNode live) {
        ObjectNode patch = JsonNodeFactory.instance.objectNode();
        lastApplied.properties().stream()
                .map(Map.Entry::getKey)
                .filter(name -> !wanted.has(name))
                .forEach(patch::putNull);
        JsonNodes.forEachEntry(wanted, (name, value) -> {
            if (value.isNull()) {
                if (!lastApplied.path(name).isNull()) {
                    patch.putNull(name);
                }
            } else if (value.isObject()) {
                ObjectNode members = difference(lastApplied.path(name), value, live.path(name));
                if (!members.isEmpty() || (value.isEmpty() && !live.path(name).isObject())) {
                    patch.set(name, members);
                }
            } else if (!JsonValues.equal(throughDoubles(value), throughDoubles(live.path(name)))) {
                patch.set(name, throughDoubles(value));
            }
        });
        return patch;
    }

    private static void patchMembers(ObjectNode map, JsonNode patch) {
        JsonNodes.forEachEntry(patch, (name, value) -> {
            if (value.isNull()) {
                map.remove(name);
            } else if (!(map.get(name) instanceof ObjectNode member)) {
                map.set(name, withoutNullMembers(value));
            } else if (value.isObject()) {
                patchMembers(member, value);
            } else {
                map.set(name, value.deepCopy());
            }
        });
    }

    /** A copy in which every number is rounded to a double. */
    private static JsonNode throughDoubles(JsonNode value) {
        return JsonNodes.replaceScalars(
                value.deepCopy(),
                scalar -> scalar.isNumber()
                        ? JsonText.parse(CompactJson.KUBERNETES.print(DoubleNode.valueOf(scalar.doubleValue())))
                        : scalar);
    }

    /** A copy with no null members at any depth. Null items stay. */
    static JsonNode withoutNullMembers(JsonNode value) {
        JsonNode copy = value.deepCopy();
        removeNullMembers(copy);
        return copy;
    }

    private static void removeNullMembers(JsonNode value) {
        JsonNodes.removeIf(value, child -> value.isObject() && child.isNull()).forEach(MergePatch::removeNullMembers);
    }
}
