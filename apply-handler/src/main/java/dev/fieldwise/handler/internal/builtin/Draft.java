package dev.fieldwise.handler.internal.builtin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.typed.RecordType;
import java.util.List;
import java.util.Objects;

/** A record that is being defaulted. A rule says when a field gets its default, and the table what that is. */
record Draft(RecordType type, ObjectNode record) {
    /** The record in a field that is always there. If a replaced schema lacks it, rules get a scrap one to fill. */
    Draft part(String field) {
        return type.field(field).type() instanceof RecordType part
                ? new Draft(part, record.withObjectProperty(field))
                : new Draft(type, record.objectNode());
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
        fill(field, TextNode.valueOf(text));
    }

    void fill(String field, JsonNode value) {
        if (type.fields().containsKey(field)) {
            Members.putDefault(record, field, value);
        }
    }

    private JsonNode usual(String field) {
        return Objects.requireNonNullElse(type.field(field).facts().usualValue(), MissingNode.getInstance());
    }
}
