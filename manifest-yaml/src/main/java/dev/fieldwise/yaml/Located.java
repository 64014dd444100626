package dev.fieldwise.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;

/** A value and the places of its parts. A member stands where its key does. */
record Located(JsonNode value, Position position, Map<String, Located> members, List<Located> items) {
    static Located scalar(JsonNode value, Position position) {
        return new Located(value, position, Map.of(), List.of());
    }

    static Located map(Map<String, Located> members, Position position) {
        ObjectNode value = JsonNodeFactory.instance.objectNode();
        members.forEach((name, member) -> value.set(name, member.value));
        return new Located(value, position, members, List.of());
    }

    static Located list(List<Located> items, Position position) {
        ArrayNode value = JsonNodeFactory.instance.arrayNode(items.size());
        items.forEach(item -> value.add(item.value));
        return new Located(value, position, Map.of(), items);
    }

    Located at(Position place) {
        return new Located(value, place, members, items);
    }

    /** The warning for a key that a map holds twice. */
    static String repeated(Position second, Position first) {
        return second + ": this key is also on line " + first.line() + "; the last one counts";
    }
}
