package dev.fieldwise.model.internal.types;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.fieldwise.model.internal.check.Place;

/** A field of a CRD's schema that holds a schema, or else a list or a boolean. Its own published type says nothing. */
record SchemaOrOther(StoredType schema) implements StoredType {
    @Override
    public JsonNode clean(JsonNode value, Place place, Visitor visitor) {
        return value.isObject() ? schema.clean(value, place) : value;
    }

    @Override
    public JsonNode zero() {
        return NullNode.getInstance();
    }
}
