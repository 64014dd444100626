package dev.fieldwise.handler.patch;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.fge.jsonpatch.JsonPatchException;
import com.github.fge.jsonpatch.JsonPatchOperation;
import dev.fieldwise.merge.internal.CompactJson;

/** JSON patch: RFC 6902, with the liberties that the server takes. */
public final class JsonPatch {
    private static final int MOST_OPERATIONS = 10_000;
    private static final long MOST_COPIED_BYTES = 3 * 1024 * 1024;
    private static final ObjectMapper OPERATIONS = new ObjectMapper();

    private JsonPatch() {}

    /**
     * The patched value.
     *
     * @throws PatchException if the patch is malformed or too large, or an operation fails
     */
    public static JsonNode apply(JsonNode object, JsonNode patch) {
        if (!patch.isArray() || !patch.valueStream().allMatch(JsonNode::isObject)) {
            throw new PatchException(400, "a JSON patch must be a list of operations");
        }
        if (patch.size() > MOST_OPERATIONS) {
            throw new PatchException(413, "a JSON patch may have at most " + MOST_OPERATIONS + " operations");
        }
        JsonNode patched = object.deepCopy();
        long copied = 0;
        for (int index = 0; index < patch.size(); index++) {
            try {
                ObjectNode operation = standard(patch.get(index), patched);
                if (operation.path("op").asText().equals("copy")) {
                    copied += CompactJson.KUBERNETES
                            .print(patched.at(operation.path("from").asText()))
                            .length();
                }
                if (copied > MOST_COPIED_BYTES) {
                    throw new JsonPatchException("the patch copies more than " + MOST_COPIED_BYTES + " bytes");
                }
                patched = OPERATIONS
                        .treeToValue(operation, JsonPatchOperation.class)
                        .apply(patched);
            } catch (JsonPatchException e) {
                throw new PatchException(422, "operation " + index + " of the JSON patch failed: " + e.getMessage());
            } catch (JsonProcessingException | IllegalArgumentException e) {
                throw new PatchException(422, "operation " + index + " of the JSON patch is malformed");
            }
        }
        return patched;
    }

    /** The standard operation that does what the server would: to it, a missing member of a map is null. */
    private static ObjectNode standard(JsonNode given, JsonNode target) {
        String op = given.path("op").asText();
        JsonPointer path = pointer(given.path("path"), target, op.equals("add") ? 1 : 0);
        JsonNode value = given.has("value") ? given.get("value") : NullNode.getInstance();
        ObjectNode operation =
                JsonNodeFactory.instance.objectNode().put("op", op).put("path", path.toString());
        if (op.equals("move") || op.equals("copy")) {
            JsonPointer from = pointer(given.path("from"), target, 0);
            return op.equals("copy") && isMissingMember(target, from)
                    ? operation.put("op", "add").putNull("value")
                    : operation.put("from", from.toString());
        }
        if (op.equals("test") && value.isNull() && isMissingMember(target, path)) {
            return operation.put("path", "").set("value", target);
        }
        if (op.equals("replace") && isMissingMember(target, path)) {
            operation.put("op", "add");
        }
        return op.equals("remove") ? operation : operation.set("value", value);
    }

    /** A negative index counts from the end. */
    private static JsonPointer pointer(JsonNode text, JsonNode target, int placesPastTheEnd) {
        if (!text.isTextual()) {
            throw new IllegalArgumentException("a pointer is required");
        }
        JsonPointer resolved = JsonPointer.empty();
        for (JsonPointer rest = JsonPointer.compile(text.textValue()); !rest.matches(); rest = rest.tail()) {
            String step = rest.getMatchingProperty();
            JsonNode parent = target.at(resolved);
            if (parent.isArray() && step.matches("-\\d{1,9}")) {
                step = Integer.toString(
                        parent.size() + Integer.parseInt(step) + (rest.tail().matches() ? placesPastTheEnd : 0));
            }
            resolved = resolved.appendProperty(step);
        }
        return resolved;
    }

    private static boolean isMissingMember(JsonNode target, JsonPointer path) {
        return !path.matches()
                && target.at(path.head()).isObject()
                && target.at(path).isMissingNode();
    }
}
