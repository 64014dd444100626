package dev.fieldwise.merge.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NumericNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One walk over an object that was handed in as a tree, which holds it to the {@link Limits} and tells how large it can be. */
public final class Survey {
    /** The levels that an entry of managedFields puts above and below the paths that it mirrors. */
    private static final int ENTRY_DEPTH = 3;

    /** The longest escape. */
    private static final int BYTES_PER_CHARACTER = 6;

    /** The longest number, and the marks around a member. */
    private static final int BYTES_PER_VALUE = 32;

    private @Nullable String objection;
    private long characters;
    private long values;

    private Survey() {}

    public static Survey of(JsonNode object) {
        JsonNode entries = object.path("metadata").path("managedFields");
        Survey survey = new Survey();
        survey.visit(entries.isMissingNode() ? object : JsonValues.withoutMetadata(object, "managedFields"), 0);
        survey.visit(entries, -ENTRY_DEPTH);
        return survey;
    }

    /** Why the object is not taken, if it is not. */
    public Optional<String> objection() {
        return Optional.ofNullable(objection);
    }

    /** No compact JSON of the object is longer. */
    public long mostBytes() {
        return characters * BYTES_PER_CHARACTER + values * BYTES_PER_VALUE;
    }

    private void visit(JsonNode value, int depth) {
        if (objection != null) {
            return;
        }
        values++;
        if (depth > Limits.OBJECT_DEPTH) {
            objection = Limits.tooDeep(Limits.OBJECT_DEPTH);
        } else if (value instanceof TextNode text) {
            characters += text.textValue().length();
        } else if (value instanceof ObjectNode map && !map.isEmpty()) {
            for (Map.Entry<String, JsonNode> member : map.properties()) {
                characters += member.getKey().length();
                visit(member.getValue(), depth + 1);
            }
        } else if (value instanceof ArrayNode list) {
            for (int index = 0; index < list.size(); index++) {
                visit(list.get(index), depth + 1);
            }
        } else if (value instanceof NumericNode number && !Double.isFinite(number.doubleValue())) {
            objection = "a number is infinite or undefined";
        }
    }
}
