package dev.fieldwise.handler.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.fieldwise.handler.internal.check.Place;
import java.util.List;

/**
 * A list of one type.
 *
 * @param keys the fields that identify an item, if any do
 */
public record ListType(StoredType items, List<String> keys) implements StoredType {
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
    public boolean isSame(JsonNode left, JsonNode right) {
        boolean isSame = left.size() == right.size();
        for (int index = 0; isSame && index < left.size(); index++) {
            isSame = items.isSame(left.path(index), right.path(index));
        }
        return isSame;
    }

    /** What an item is known by from one write to the next. */
    public Object keyOf(JsonNode item) {
        return keys.isEmpty() ? item : keys.stream().map(item::path).toList();
    }

    @Override
    public JsonNode zero() {
        return NullNode.getInstance();
    }
}
