package dev.fieldwise.handler.internal.typed;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.fieldwise.handler.internal.check.Place;

/** A list of one type. */
public record ListType(StoredType items) implements StoredType {
    @Override
    public JsonNode clean(JsonNode value, Place place) {
        ArrayNode cleaned = JsonNodeFactory.instance.arrayNode(value.size());
        if (!value.isArray()) {
            place.reportExpected("a list", value);
            return cleaned;
        }
        for (int index = 0; index < value.size(); index++) {
            cleaned.add(items.cleanOrZero(value.get(index), place.item(index)));
        }
        return cleaned;
    }

    @Override
    public void visitRecords(JsonNode value, Place place, Visitor visitor) {
        for (int index = 0; index < value.size() && !(items instanceof ScalarType); index++) {
            items.visitRecords(value.path(index), place.item(index), visitor);
        }
    }

    @Override
    public JsonNode zero() {
        return NullNode.getInstance();
    }
}
