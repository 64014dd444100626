package dev.fieldwise.handler.internal.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** Small edits of maps. */
public final class Members {
    private Members() {}

    /** Makes a member of one map what it is in another, absence included. */
    public static void copy(String name, JsonNode from, ObjectNode to) {
        JsonNode value = from.get(name);
        if (value == null) {
            to.remove(name);
        } else {
            to.set(name, value.deepCopy());
        }
    }

    /** The object's metadata, made a map if it is not one. */
    public static ObjectNode metadata(ObjectNode object) {
        return object.get("metadata") instanceof ObjectNode metadata ? metadata : object.putObject("metadata");
    }

    /** The text of a string member, or the empty string. */
    public static String text(JsonNode map, String name) {
        JsonNode value = map.path(name);
        return value.isTextual() ? value.textValue() : "";
    }
}
