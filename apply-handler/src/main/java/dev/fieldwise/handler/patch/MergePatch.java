package dev.fieldwise.handler.patch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;

/** JSON merge patch: RFC 7386, except that the server also takes null members out of maps inside lists. */
public final class MergePatch {
    private MergePatch() {}

    /**
     * The patched object.
     *
     * @throws PatchException if the patch is not a map
     */
    public static ObjectNode apply(JsonNode object, JsonNode patch) {
        if (!patch.isObject()) {
            throw new PatchException(400, "a merge patch must be a map, not " + JsonValues.describe(patch));
        }
        ObjectNode patched = JsonValues.shallowCopy(object).deepCopy();
        patchMembers(patched, patch);
        return patched;
    }

    private static void patchMembers(ObjectNode map, JsonNode patch) {
        patch.forEachEntry((name, value) -> {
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

    /** A copy with no null members at any depth. Null items stay. */
    static JsonNode withoutNullMembers(JsonNode value) {
        if (value.isArray()) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(value.valueStream()
                            .map(MergePatch::withoutNullMembers)
                            .toList());
        }
        if (!value.isObject()) {
            return value;
        }
        ObjectNode map = JsonNodeFactory.instance.objectNode();
        patchMembers(map, value);
        return map;
    }
}
