package dev.fieldwise.server.internal.protobuf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.Collection;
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

    Collection<Field> fields() {
        return fields.values();
    }

    @Nullable
    Field field(int number) {
        return fields.get(number);
    }

    /** Whether this member of its JSON has a number. */
    boolean has(String member) {
        return members.contains(member);
    }

    @Override
    public String toString() {
        return name;
    }
}
