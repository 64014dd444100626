package dev.fieldwise.model.internal.types;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.model.internal.check.Place;
import java.util.Map;

/** A map with any keys, and values of one type. */
public record MapType(StoredType values) implements StoredType {
    @Override
    public JsonNode clean(JsonNode value, Place place, Visitor visitor) {
        if (!(value instanceof ObjectNode map)) {
            if (value.isNull()) {
                return value;
            }
            place.reportExpected("a map", value);
            return JsonNodeFactory.instance.objectNode();
        }
        for (Map.Entry<String, JsonNode> entry : map.properties()) {
            if (!StoredType.isPlainlyClean(values, entry.getValue())) {
                entry.setValue(values.clean(entry.getValue(), place.member(entry.getKey()), visitor));
            }
        }
        return map;
    }

    @Override
    public boolean isSame(JsonNode left, JsonNode right) {
        return left.size() == right.size()
                && left.properties().stream()
                        .allMatch(entry -> right.has(entry.getKey())
                                && values.isSame(entry.getValue(), right.path(entry.getKey())));
    }

    @Override
    public JsonNode zero() {
        return NullNode.getInstance();
    }
}
