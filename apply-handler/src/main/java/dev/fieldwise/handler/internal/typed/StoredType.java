package dev.fieldwise.handler.internal.typed;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Place;

/** The type that the server decodes a value into. */
public sealed interface StoredType permits ScalarType, ListType, MapType, RecordType, SchemaOrOther {
    /** The value as it comes out again. It shares nothing mutable with the argument, which is not null. */
    JsonNode clean(JsonNode value, Place place);

    /** What a value of this type is when nothing sets it. */
    JsonNode zero();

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
