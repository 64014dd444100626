package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes the strings with {@code format: password} out of values, and then out of a message. */
public final class Passwords {
    private static final String HIDDEN = "(hidden)";

    private final List<String> found = new ArrayList<>();

    /** A copy without them. */
    public JsonNode hideIn(JsonNode value, @Nullable Schema declared) {
        if (declared == null) {
            return value;
        }
        Schema schema = declared.resolved();
        if (value.isObject()) {
            ObjectNode copy = JsonNodeFactory.instance.objectNode();
            value.fieldNames().forEachRemaining(name -> copy.set(name, hideIn(value.get(name), schema.member(name))));
            return copy;
        }
        if (value.isArray()) {
            ArrayNode copy = JsonNodeFactory.instance.arrayNode();
            value.forEach(item -> copy.add(hideIn(item, schema.items())));
            return copy;
        }
        if (!value.isTextual()
                || value.textValue().isEmpty()
                || !schema.format().equals("password")) {
            return value;
        }
        found.add(value.textValue());
        return TextNode.valueOf(HIDDEN);
    }

    /** If it is a Secret, a copy without its values, which kubectl's annotation has too. */
    public JsonNode hideInSecret(JsonNode object) {
        if (!object.path("kind").asText().equals("Secret")
                || !object.path("apiVersion").asText().equals("v1")) {
            return object;
        }
        JsonNode copy = object.deepCopy();
        copy.path("data").properties().forEach(this::hide);
        copy.path("metadata").path("annotations").properties().stream()
                .filter(annotation -> annotation.getKey().endsWith("/last-applied-configuration"))
                .forEach(this::hide);
        return copy;
    }

    private void hide(Map.Entry<String, JsonNode> member) {
        if (!member.getValue().asText().isEmpty()) {
            found.add(member.setValue(TextNode.valueOf(HIDDEN)).asText());
        }
    }

    public boolean foundAny() {
        return !found.isEmpty();
    }

    /** The message without those found so far. The longest go first, since one may be part of another. */
    public String hideIn(String message) {
        return found.stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .reduce(message, (text, password) -> text.replace(password, HIDDEN));
    }
}
