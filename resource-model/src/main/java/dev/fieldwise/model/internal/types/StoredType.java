package dev.fieldwise.model.internal.types;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Place;

/** The type that the server decodes a value into. */
public sealed interface StoredType permits ScalarType, ListType, MapType, RecordType, SchemaOrOther {
    /**
     * The value as it comes out again. A map or list is changed in place, and null stands for the zero value.
     *
     * @param visitor is called on each record once it is clean, from the bottom up
     */
    JsonNode clean(JsonNode value, Place place, Visitor visitor);

    default JsonNode clean(JsonNode value, Place place) {
        return clean(value, place, (type, record) -> {});
    }

    /** The type of a member or an item. Of one that this type lacks, nothing is known. */
    default StoredType below(String name) {
        if (this instanceof RecordType record) {
            RecordType.Field field = record.find(name);
            return field == null ? ScalarType.RAW : field.type();
        }
        return this instanceof ListType list
                ? list.items()
                : this instanceof MapType map ? map.values() : ScalarType.RAW;
    }

    /** A quick test for most values, which are strings and integers where those belong. */
    static boolean isPlainlyClean(StoredType type, JsonNode value) {
        return value instanceof TextNode
                ? type == ScalarType.STRING
                : value instanceof IntNode && (type == ScalarType.INT32 || type == ScalarType.INT64);
    }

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

    /** It may change the record that it is given. */
    interface Visitor {
        void visit(RecordType type, ObjectNode record);
    }
}
