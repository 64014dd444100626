package dev.fieldwise.kinds.internal.strategy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.types.ListType;
import dev.fieldwise.model.internal.types.RecordType;
import dev.fieldwise.model.internal.types.StoredType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A record that is being defaulted. A rule says when a field gets its default, and the table what that is. */
public record Draft(RecordType type, ObjectNode record, Features features) {
    /** The record in a field that is always there. If a user's schema for the kind lacks the field, this is a throw-away record. */
    public Draft part(String field) {
        return type.field(field).type() instanceof RecordType part && type.find(field) != null
                ? new Draft(part, record.withObjectProperty(field), features)
                : new Draft(RecordType.UNKNOWN, record.objectNode(), features);
    }

    /** The records that are there at a path such as {@code spec.containers.ports}, through every item of its lists. */
    public List<Draft> each(String path) {
        List<Draft> found = new ArrayList<>(0);
        collect(Members.steps(path), 0, found);
        return found;
    }

    private void collect(List<String> steps, int step, List<Draft> found) {
        if (step == steps.size()) {
            found.add(this);
            return;
        }
        StoredType declared = type.field(steps.get(step)).type();
        JsonNode value = record.path(steps.get(step));
        if ((declared instanceof ListType list ? list.items() : declared) instanceof RecordType inner) {
            for (int index = 0; index < (value.isArray() ? value.size() : 1); index++) {
                if ((value.isArray() ? value.get(index) : value) instanceof ObjectNode map) {
                    new Draft(inner, map, features).collect(steps, step + 1, found);
                }
            }
        }
    }

    public boolean has(String field) {
        return record.hasNonNull(field);
    }

    /** Whether a string field has, or will be defaulted to, one of these values. */
    public boolean is(String field, String... values) {
        return Arrays.asList(values).contains((has(field) ? record.path(field) : usual(field)).asText());
    }

    /** Gives a field its usual value. If it is a map and is there, it gets the usual value's missing members. */
    public void fill(String field) {
        Members.putDefault(record, field, usual(field));
        if (record.get(field) instanceof ObjectNode map) {
            JsonNodes.forEachEntry(usual(field), (name, value) -> Members.putDefault(map, name, value));
        }
    }

    public void fillIf(boolean condition, String field) {
        if (condition) {
            fill(field);
        }
    }

    public void fill(String field, String text) {
        fill(field, TextNode.valueOf(text));
    }

    public void fill(String field, JsonNode value) {
        if (type.find(field) != null) {
            Members.putDefault(record, field, value);
        }
    }

    private JsonNode usual(String field) {
        return Objects.requireNonNullElse(type.field(field).facts().usualValue(), MissingNode.getInstance());
    }
}
