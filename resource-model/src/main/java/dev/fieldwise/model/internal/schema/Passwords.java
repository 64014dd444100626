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
import org.jspecify.annotations.Nullable;

/** Takes the strings with {@code format: password} out of values, and then out of a message. */
final class Passwords {
    private static final String HIDDEN = "(hidden)";

    private final List<String> found = new ArrayList<>();

    /** A copy without them. */
    JsonNode hideIn(JsonNode value, @Nullable Schema declared) {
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

    boolean foundAny() {
        return !found.isEmpty();
    }

    /** The message without those found so far. The longest go first, since one may be part of another. */
    String hideIn(String message) {
        return found.stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .reduce(message, (text, password) -> text.replace(password, HIDDEN));
    }
}
