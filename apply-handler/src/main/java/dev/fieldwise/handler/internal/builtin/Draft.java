package dev.fieldwise.handler.internal.builtin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.typed.RecordType;
import java.util.List;

/** A record that is being defaulted. A rule says when a field gets its default, and the table what that is. */
record Draft(RecordType type, ObjectNode record) {
    /** The record in a field that is always there. */
    Draft part(String field) {
        return new Draft((RecordType) type.field(field).type(), record.withObjectProperty(field));
    }

    boolean has(String field) {
        return record.hasNonNull(field);
    }

    /** Whether a string field has, or will be defaulted to, one of these values. */
    boolean is(String field, String... values) {
        return List.of(values).contains((has(field) ? record.path(field) : usual(field)).asText());
    }

    /** Gives a field its usual value. If it is a map and is there, it gets the usual value's missing members. */
    void fill(String field) {
        Members.putDefault(record, field, usual(field));
        if (record.get(field) instanceof ObjectNode map) {
            usual(field).forEachEntry((name, value) -> Members.putDefault(map, name, value));
        }
    }

    void fill(String field, String text) {
        Members.putDefault(record, field, text);
    }

    void fill(String field, JsonNode value) {
        Members.putDefault(record, field, value);
    }

    private JsonNode usual(String field) {
        RecordType.Field known = type.fields().get(field);
        return known == null || known.facts().usualValue() == null
                ? MissingNode.getInstance()
                : known.facts().usualValue();
    }
}
