package dev.fieldwise.handler.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Place;

/** A map with any keys, and values of one type. */
public record MapType(StoredType values) implements StoredType {
    @Override
    public JsonNode clean(JsonNode value, Place place) {
        ObjectNode cleaned = JsonNodeFactory.instance.objectNode();
        if (!value.isObject()) {
            place.reportExpected("a map", value);
        }
        value.forEachEntry((key, member) -> cleaned.set(key, values.cleanOrZero(member, place.member(key))));
        return cleaned;
    }

    @Override
    public void visitRecords(JsonNode value, Place place, Visitor visitor) {
        if (!(values instanceof ScalarType)) {
            value.forEachEntry((key, member) -> values.visitRecords(member, place.member(key), visitor));
        }
    }

    @Override
    public boolean isSame(JsonNode left, JsonNode right) {
        return left.size() == right.size()
                && left.propertyStream()
                        .allMatch(entry -> right.has(entry.getKey())
                                && values.isSame(entry.getValue(), right.path(entry.getKey())));
    }

    @Override
    public JsonNode zero() {
        return NullNode.getInstance();
    }
}
