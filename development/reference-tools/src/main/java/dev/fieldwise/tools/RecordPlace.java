package dev.fieldwise.tools;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A place in an object where a record stands.
 *
 * @param outer the definitions of the records around it
 */
record RecordPlace(JsonPointer pointer, Schema schema, List<String> outer) {
    String definition() {
        return schema.definitionName();
    }

    Map<String, Schema> fields() {
        return schema.resolved().properties();
    }

    /** The fields that a probe may set. What identifies the object, and its entries, stay as they are. */
    List<String> probedFields() {
        List<String> names = new ArrayList<>(fields().keySet());
        names.removeAll(pointer.matches() ? List.of("apiVersion", "kind") : List.of("managedFields"));
        if (isRootMetadata()) {
            names.retainAll(List.of("labels", "annotations", "finalizers", "ownerReferences"));
        }
        return names;
    }

    boolean isRootMetadata() {
        return pointer.toString().equals("/metadata");
    }

    /** The record in a field: its value, its first item, or its member {@code x}. A type is entered at most twice. */
    Optional<RecordPlace> inside(String field) {
        Schema inner = requireNonNull(fields().get(field));
        JsonPointer place = pointer.appendProperty(field);
        if (inner.items() != null) {
            place = place.appendIndex(0);
            inner = inner.items();
        } else if (inner.additionalProperties() != null) {
            place = place.appendProperty("x");
            inner = inner.additionalProperties();
        }
        List<String> around =
                Stream.concat(outer.stream(), Stream.of(definition())).toList();
        boolean enter = isRecord(inner)
                && Collections.frequency(around, inner.definitionName()) < (field.equals("properties") ? 2 : 1);
        return enter ? Optional.of(new RecordPlace(place, inner, around)) : Optional.empty();
    }

    /** A copy of the object with another record here. */
    ObjectNode replaced(ObjectNode object, JsonNode record) {
        if (pointer.matches()) {
            return record.deepCopy();
        }
        ObjectNode copy = object.deepCopy();
        copy.withObject(pointer).removeAll().setAll(record.<ObjectNode>deepCopy());
        return copy;
    }

    static boolean isRecord(Schema schema) {
        return !schema.resolved().properties().isEmpty();
    }
}
