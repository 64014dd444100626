package dev.fieldwise.server.internal.protobuf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.Limits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns one message into the JSON that Go would have sent for it, less the zeros that mean nothing. */
final class Decoder {
    /** A step in JSON takes two messages at most. */
    static final int DEPTH = 2 * Limits.OBJECT_DEPTH;

    static final int MOST_FIELDS = 500_000;

    private static final int MOST_WARNINGS = 100;

    private final Set<String> warnings = new LinkedHashSet<>();
    private int fieldsRead;

    /** One for each field that the table lacks and that holds more than a zero. */
    Set<String> warnings() {
        return warnings;
    }

    /** A message that comes in several parts is the merger of them. */
    ObjectNode fields(Message message, List<WireField> parts, int depth) {
        if (depth > DEPTH) {
            throw new IllegalArgumentException("messages are nested more than " + DEPTH + " deep");
        }
        Map<Message.Field, List<WireField>> sent = new LinkedHashMap<>();
        for (WireField part : parts) {
            part.forEachField(wire -> {
                count();
                Message.Field field = message.field(wire.number());
                if (field != null) {
                    sent.computeIfAbsent(field, unused -> new ArrayList<>(1)).add(wire);
                } else if (wire.value() != 0 && warnings.size() < MOST_WARNINGS) {
                    warnings.add("unknown field number " + wire.number() + " in " + message);
                }
            });
        }
        ObjectNode record = JsonNodeFactory.instance.objectNode();
        sent.forEach((field, occurrences) -> {
            ProtobufType type = field.type();
            JsonNode value = switch (field.shape()) {
                case VALUE, POINTER, INLINE -> value(type, occurrences, depth);
                case LIST -> list(type, occurrences, depth);
                case MAP -> map(type, occurrences, depth);
            };
            boolean isUnset = field.shape() == Message.Shape.VALUE
                    && message.spelling() == JsonForm.FIELDS
                    && type instanceof Scalar scalar
                    && value.equals(scalar.zero());
            if (field.shape() == Message.Shape.INLINE) {
                record.setAll((ObjectNode) value);
            } else if (!value.isNull() && !isUnset) {
                record.set(field.name(), value);
            }
        });
        return record;
    }

    /** Of a scalar the last occurrence counts. Without any, the value is zero. */
    private JsonNode value(ProtobufType type, List<WireField> occurrences, int depth) {
        occurrences.forEach(wire -> wire.requireType(type.wireType()));
        if (type instanceof Message message) {
            return message.spelling().toJson(fields(message, occurrences, depth + 1));
        }
        Scalar scalar = (Scalar) type;
        return occurrences.isEmpty() ? scalar.zero() : scalar.read(occurrences.get(occurrences.size() - 1));
    }

    private JsonNode list(ProtobufType type, List<WireField> occurrences, int depth) {
        ArrayNode items = JsonNodeFactory.instance.arrayNode();
        for (WireField wire : occurrences) {
            if (wire.wireType() == WireField.DELIMITED && type.wireType() != WireField.DELIMITED) {
                wire.forEachItem(type.wireType(), packed -> {
                    count();
                    items.add(value(type, List.of(packed), depth));
                });
            } else {
                items.add(value(type, List.of(wire), depth));
            }
        }
        return items;
    }

    private JsonNode map(ProtobufType type, List<WireField> entries, int depth) {
        ObjectNode map = JsonNodeFactory.instance.objectNode();
        for (WireField entry : entries) {
            WireField content = entry.field(2);
            map.set(entry.field(1).text(), value(type, content.value() == 0 ? List.of() : List.of(content), depth));
        }
        return map;
    }

    private void count() {
        if (++fieldsRead > MOST_FIELDS) {
            throw new IllegalArgumentException("there are more than " + MOST_FIELDS + " fields");
        }
    }
}
