package dev.fieldwise.server.internal.protobuf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A type with numbered fields. */
final class Message implements ProtobufType {

    private final String name;
    private final JsonForm spelling;
    private final Map<Integer, Field> fields = new TreeMap<>();
    private final Set<String> members = new HashSet<>();

    /** How Go holds a field. */
    enum Shape {
        /** It is sent even when it is unset, as a zero. */
        VALUE,
        /** It is sent only when it is set, so a zero counts. */
        POINTER,
        LIST,
        /** A list of entries, each with a string as field 1 and the value as field 2. */
        MAP,
        /** A message whose fields JSON shows as those of its owner. */
        INLINE
    }

    /** @param name what JSON calls it */
    record Field(int number, String name, Shape shape, String typeName, Messages known) {
        /** It is looked up late, since messages refer to each other. */
        ProtobufType type() {
            return typeName.contains(".") ? known.named(typeName) : Scalar.valueOf(typeName.toUpperCase(Locale.ROOT));
        }
    }

    /** @param row a text such as {@code "3 list core.v1.Container"} for each field */
    Message(String name, JsonNode row, Messages known) {
        this.name = name;
        this.spelling = JsonForm.of(name);
        JsonNodes.forEachEntry(row, (member, facts) -> {
            String[] words = facts.asText().split(" ", 3);
            Shape shape = Shape.valueOf(words[1].toUpperCase(Locale.ROOT));
            Field field = new Field(Integer.parseInt(words[0]), member, shape, words[2], known);
            fields.put(field.number, field);
            members.addAll(shape == Shape.INLINE ? known.named(field.typeName).members : Set.of(member));
        });
    }

    @Override
    public int wireType() {
        return WireField.DELIMITED;
    }

    JsonForm spelling() {
        return spelling;
    }

    @Nullable
    Field field(int number) {
        return fields.get(number);
    }

    @Override
    public WireWriter write(int number, JsonNode value, WireWriter out) {
        return out.message(number, encode(value));
    }

    /**
     * What JSON leaves out is left out, which a reader takes for zero.
     *
     * @throws IllegalArgumentException if a member has no number, and would be lost
     */
    WireWriter encode(JsonNode value) {
        JsonNode record = value.isNull() ? value : spelling.toFields(value, fields.values());
        JsonNodes.forEachEntry(record, (member, unused) -> {
            // Only the envelope names a type, and so the items of a list do not.
            if (!members.contains(member) && !member.equals("kind") && !member.equals("apiVersion")) {
                throw new IllegalArgumentException(name + " has no number for " + member);
            }
        });
        return encodeFields(record);
    }

    private WireWriter encodeFields(JsonNode record) {
        WireWriter out = new WireWriter();
        for (Field field : fields.values()) {
            JsonNode value = record.path(field.name);
            if (field.shape == Shape.INLINE) {
                out.message(field.number, ((Message) field.type()).encodeFields(record));
            } else if (field.shape == Shape.LIST) {
                value.forEach(item -> field.type().write(field.number, item, out));
            } else if (field.shape == Shape.MAP) {
                JsonNodes.forEachEntry(
                        value,
                        (key, content) -> out.message(
                                field.number, field.type().write(2, content, new WireWriter().text(1, key))));
            } else if (record.hasNonNull(field.name)) {
                field.type().write(field.number, value, out);
            }
        }
        return out;
    }

    @Override
    public String toString() {
        return name;
    }
}
