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
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonSize;
import dev.fieldwise.merge.internal.Limits;
import java.util.Optional;

/** JSON patch: RFC 6902, with the liberties that the server takes. */
public final class JsonPatch {
    private static final int MOST_OPERATIONS = 10_000;
    private static final long MOST_COPIED_BYTES = 3 * 1024 * 1024;
    private static final int MOST_COPIED_VALUES = 250_000;
    private static final ObjectMapper OPERATIONS = new ObjectMapper();
    private static final JsonPointer DOCUMENT = JsonPointer.compile("/document");

    private final ObjectNode holder = new Uncopied();
    private long copiedBytes;
    private long copiedValues;

    private JsonPatch(JsonNode object) {
        holder.set(DOCUMENT.getMatchingProperty(), object.deepCopy());
    }

    /**
     * The patched value.
     *
     * @throws PatchException if the patch is malformed or an operation fails, or past 10,000 operations, copies of 3 MiB, or copies and moves of 250,000 values
     */
    public static JsonNode apply(JsonNode object, JsonNode patch) {
        PatchException.refuseIfPastLimits(object, patch);
        if (!patch.isArray() || !JsonNodes.values(patch).allMatch(JsonNode::isObject)) {
            throw new PatchException(400, "a JSON patch must be a list of operations");
        }
        if (patch.size() > MOST_OPERATIONS) {
            throw new PatchException(413, "a JSON patch may have at most " + MOST_OPERATIONS + " operations");
        }
        JsonPatch patching = new JsonPatch(object);
        for (int index = 0; index < patch.size(); index++) {
            try {
                patching.perform(patch.get(index));
            } catch (JsonPatchException e) {
                throw new PatchException(422, "operation " + index + " of the JSON patch failed: " + e.getMessage());
            } catch (JsonProcessingException | IllegalArgumentException e) {
                throw new PatchException(422, "operation " + index + " of the JSON patch is malformed");
            }
        }
        JsonNode patched = patching.holder.at(DOCUMENT);
        PatchException.refuseIfPastLimits(patched);
        return patched;
    }

    /** Performs the standard operation that does what the server would: to it, a missing member of a map is null. */
    private void perform(JsonNode given) throws JsonPatchException, JsonProcessingException {
        String op = given.path("op").asText();
        JsonNode value = given.has("value") ? given.get("value") : NullNode.getInstance();
        if (op.equals("move") || op.equals("copy")) {
            value = take(pointer(given.path("from"), 0), op.equals("copy"));
            op = "add";
        }
        JsonPointer path = pointer(given.path("path"), op.equals("add") ? 1 : 0);
        if (!(op.equals("test") && value.isNull() && isMissingMember(path))) {
            perform(op.equals("replace") && isMissingMember(path) ? "add" : op, path, value);
        }
    }

    private void perform(String op, JsonPointer path, JsonNode value)
            throws JsonPatchException, JsonProcessingException {
        ObjectNode operation =
                JsonNodeFactory.instance.objectNode().put("op", op).put("path", path.toString());
        if (!op.equals("remove")) {
            operation.set("value", value);
        }
        OPERATIONS.treeToValue(operation, JsonPatchOperation.class).apply(holder);
    }

    /** The first half of a copy or a move. The target's index counts in what this leaves. */
    private JsonNode take(JsonPointer from, boolean isCopy) throws JsonPatchException, JsonProcessingException {
        if (isCopy && isMissingMember(from)) {
            return NullNode.getInstance();
        }
        JsonNode value = holder.at(from);
        if (value.isMissingNode()) {
            throw new JsonPatchException("there is no value to take");
        }
        count(value, isCopy);
        if (!isCopy) {
            perform("remove", from, value);
        }
        return value;
    }

    /** A move copies its value too, though the server does not count those bytes. */
    private void count(JsonNode source, boolean isCopy) throws JsonPatchException {
        Optional<String> objection = Limits.objectionTo(source);
        if (objection.isPresent()) {
            throw new JsonPatchException(objection.get());
        }
        copiedBytes += isCopy ? CompactJson.KUBERNETES.print(source).length() : 0;
        copiedValues += JsonSize.of(source).values();
        if (copiedBytes > MOST_COPIED_BYTES || copiedValues > MOST_COPIED_VALUES) {
            throw new JsonPatchException(
                    "the patch copies more than " + MOST_COPIED_BYTES + " bytes or " + MOST_COPIED_VALUES + " values");
        }
    }

    /** A negative index counts from the end. */
    private JsonPointer pointer(JsonNode text, int placesPastTheEnd) throws JsonPatchException {
        if (!text.isTextual()) {
            throw new IllegalArgumentException("a pointer is required");
        }
        if (text.textValue().chars().filter(character -> character == '/').count() > Limits.TEXT_DEPTH) {
            throw new JsonPatchException(Limits.PATH_TOO_LONG);
        }
        JsonPointer resolved = DOCUMENT;
        for (JsonPointer rest = JsonPointer.compile(text.textValue()); !rest.matches(); rest = rest.tail()) {
            String step = rest.getMatchingProperty();
            JsonNode parent = holder.at(resolved);
            if (parent.isArray() && step.matches("-\\d{1,9}")) {
                step = Integer.toString(
                        parent.size() + Integer.parseInt(step) + (rest.tail().matches() ? placesPastTheEnd : 0));
            }
            resolved = resolved.appendProperty(step);
        }
        return resolved;
    }

    private boolean isMissingMember(JsonPointer path) {
        return holder.at(path.head()).isObject() && holder.at(path).isMissingNode();
    }

    /** The library copies the whole document for each operation. This one is a private copy already, and is changed in place. */
    @SuppressWarnings("unchecked") // ObjectNode's own deepCopy is
    private static final class Uncopied extends ObjectNode {
        Uncopied() {
            super(JsonNodeFactory.instance);
        }

        @Override
        public ObjectNode deepCopy() {
            return this;
        }
    }
}
