package dev.fieldwise.merge.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/** The size of a value that is known to be within the {@link Limits}. Characters are those of its names and strings. */
public record Extent(long values, long characters, int depth) {
    public static final Extent NOTHING = new Extent(0, 0, 0);

    public static Extent of(JsonNode value) {
        Extent children = NOTHING;
        for (JsonNode child : value) {
            children = children.plus(of(child));
        }
        long text = value.isTextual() ? value.textValue().length() : 0;
        for (Map.Entry<String, JsonNode> member : value.properties()) {
            text += member.getKey().length();
        }
        return new Extent(children.values + 1, children.characters + text, value.isEmpty() ? 0 : children.depth + 1);
    }

    /** That of this value and another side by side. */
    public Extent plus(Extent other) {
        return new Extent(values + other.values, characters + other.characters, Math.max(depth, other.depth));
    }
}
