package dev.fieldwise.model.internal.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Small readings and edits of maps. */
public final class Members {
    private static final Map<String, List<String>> STEPS = new ConcurrentHashMap<>();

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

    /** A copy of an object but for its managedFields, which are half of most objects, and which a write only reads. */
    public static ObjectNode copySharingEntries(JsonNode object) {
        JsonNode entries = object.path("metadata").get("managedFields");
        if (!(entries instanceof ArrayNode list)) {
            return (ObjectNode) JsonValues.deepCopy(object);
        }
        ObjectNode content = JsonValues.shallowCopy(object)
                .set("metadata", JsonValues.shallowCopy(object.get("metadata")).putNull("managedFields"));
        ObjectNode copy = (ObjectNode) JsonValues.deepCopy(content);
        metadata(copy).putArray("managedFields").addAll(list);
        return copy;
    }

    /** The object's metadata, made a map if it is not one. */
    public static ObjectNode metadata(ObjectNode object) {
        return object.get("metadata") instanceof ObjectNode metadata ? metadata : object.putObject("metadata");
    }

    public static void dropNull(JsonNode map, String name) {
        if (map.path(name).isNull()) {
            ((ObjectNode) map).remove(name);
        }
    }

    /** Sets a member, unless it has a value. */
    public static void putDefault(ObjectNode map, String name, JsonNode value) {
        if (!map.hasNonNull(name) && !value.isMissingNode()) {
            map.set(name, value.deepCopy());
        }
    }

    public static void putDefault(ObjectNode map, String name, String text) {
        putDefault(map, name, TextNode.valueOf(text));
    }

    /** The maps among the items or members of a value. */
    public static List<ObjectNode> maps(JsonNode container) {
        List<ObjectNode> maps = new ArrayList<>(container.size());
        for (JsonNode value : container) {
            if (value instanceof ObjectNode map) {
                maps.add(map);
            }
        }
        return maps;
    }

    /** Sets a key of a Secret's {@code data} to a text, in base64. */
    public static void putSecretText(ObjectNode secret, String key, JsonNode text) {
        secret.withObjectProperty("data")
                .put(key, Base64.getEncoder().encodeToString(text.asText().getBytes(UTF_8)));
    }

    /** The strings in a list. */
    public static List<String> texts(JsonNode list) {
        return JsonNodes.values(list).map(JsonNode::asText).toList();
    }

    /** The {@link #text} that each item of a list has in this member. */
    public static List<String> textsOf(JsonNode list, String name) {
        return list.isEmpty()
                ? List.of()
                : JsonNodes.values(list).map(item -> text(item, name)).toList();
    }

    /** Adds a string to a list, unless it is there. */
    public static void include(ObjectNode map, String list, String text) {
        if (!texts(map.path(list)).contains(text)) {
            map.withArrayProperty(list).add(text);
        }
    }

    /** The text of a string member, or the empty string. */
    public static String text(JsonNode map, String name) {
        JsonNode value = map.path(name);
        return value.isTextual() ? value.textValue() : "";
    }

    /** The steps of a path such as {@code spec.template.spec}. Rules spell paths as constants, so each is split only once. */
    public static List<String> steps(String path) {
        List<String> steps = STEPS.get(path);
        return steps != null ? steps : STEPS.computeIfAbsent(path, unused -> List.of(path.split("\\.", -1)));
    }
}
