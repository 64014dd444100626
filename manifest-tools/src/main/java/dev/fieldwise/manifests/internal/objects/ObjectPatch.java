package dev.fieldwise.manifests.internal.objects;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import java.util.List;

/** A JSON Patch and the object that it is for, as {@code -o json-patch} prints them. */
public record ObjectPatch(Target target, ArrayNode operations) {
    /** The patch itself if there is one object, and otherwise each patch that does something, with its target. */
    public static JsonNode asOne(List<ObjectPatch> patches) {
        return patches.size() == 1 ? patches.get(0).operations : asList(patches);
    }

    public static JsonNode asList(List<ObjectPatch> patches) {
        return JsonNodeFactory.instance
                .arrayNode()
                .addAll(patches.stream()
                        .filter(patch -> !patch.operations.isEmpty())
                        .map(ObjectPatch::withTarget)
                        .toList());
    }

    /** The members that name an object in a report for programs. */
    public static ObjectNode identity(Target target) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("apiVersion", target.apiVersion())
                .put("kind", target.kind())
                .put("namespace", target.namespace())
                .put("name", target.name());
    }

    private JsonNode withTarget() {
        return JsonNodeFactory.instance
                .objectNode()
                .<ObjectNode>set("patch", operations)
                .set("target", identity(target));
    }
}
