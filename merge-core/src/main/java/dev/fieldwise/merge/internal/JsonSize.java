package dev.fieldwise.merge.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/** The size of a value that is known to be within the {@link Limits}. Characters are those of its names and strings. */
public record JsonSize(long values, long characters, int depth) {
    public static final JsonSize NOTHING = new JsonSize(0, 0, 0);

    public static JsonSize of(JsonNode value) {
        JsonSize children = NOTHING;
        for (JsonNode child : value) {
            children = children.plus(of(child));
        }
        long text = value.isTextual() ? value.textValue().length() : 0;
        for (Map.Entry<String, JsonNode> member : value.properties()) {
            text += member.getKey().length();
        }
        return new JsonSize(children.values + 1, children.characters + text, value.isEmpty() ? 0 : children.depth + 1);
    }

    /** That of this value and another side by side. */
    public JsonSize plus(JsonSize other) {
        return new JsonSize(values + other.values, characters + other.characters, Math.max(depth, other.depth));
    }
}
