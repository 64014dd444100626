package dev.fieldwise.handler.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.merge.internal.JsonValues;

/** The type that the server decodes a value into. */
public sealed interface StoredType permits ScalarType, ListType, MapType, RecordType, SchemaOrOther {
    /** The value as it comes out again. It shares nothing mutable with the argument, which is not null. */
    JsonNode clean(JsonNode value, Place place);

    /** What a value of this type is when nothing sets it. */
    JsonNode zero();

    /** Whether two cleaned values mean the same. Only a quantity counts by its amount, and an empty list or map is none. */
    default boolean isSame(JsonNode left, JsonNode right) {
        return isUnset(left) ? isUnset(right) : JsonValues.equal(left, right);
    }

    /** Storage cannot tell a null from nothing. */
    static boolean isUnset(JsonNode value) {
        return value.isMissingNode() || value.isNull();
    }

    /** Calls the visitor on every record in a cleaned value, from the top down. It may change the record that it is given. */
    default void visitRecords(JsonNode value, Place place, Visitor visitor) {}

    /** What {@link #visitRecords} calls. */
    interface Visitor {
        void visit(RecordType type, ObjectNode record, Place place);
    }

    /** Null in a list or a map stands for the zero value. */
    default JsonNode cleanOrZero(JsonNode value, Place place) {
        return value.isNull() ? zero() : clean(value, place);
    }
}
