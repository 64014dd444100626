package dev.fieldwise.server.internal.protobuf;

import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.merge.internal.JsonLines;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A type with numbered fields, as {@code tools/learn protobuf} found it. In the table a row is either a message, with a text
 * such as {@code "3 list core.v1.Container"} for each field, or a kind with the name of its message.
 */
final class Message implements ProtobufType {
    private static final JsonLines TABLE = Release.BUNDLED.protobuf().get();
    private static final Map<String, Message> BY_NAME = new ConcurrentHashMap<>();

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
    record Field(int number, String name, Shape shape, String typeName) {
        /** It is looked up late, since messages refer to each other. */
        ProtobufType type() {
            return typeName.contains(".") ? named(typeName) : Scalar.valueOf(typeName.toUpperCase(Locale.ROOT));
        }
    }

    private Message(String name) {
        this.name = name;
        this.spelling = JsonForm.of(name);
        JsonNodes.forEachEntry(TABLE.get(name), (member, facts) -> {
            String[] words = facts.asText().split(" ", 3);
            Shape shape = Shape.valueOf(words[1].toUpperCase(Locale.ROOT));
            Field field = new Field(Integer.parseInt(words[0]), member, shape, words[2]);
            fields.put(field.number, field);
            members.addAll(shape == Shape.INLINE ? named(field.typeName).members : Set.of(member));
        });
    }

    /** Options, {@code Status} and the like are the same in every group. */
    static Optional<Message> ofKind(String apiVersion, String kind) {
        String name = TABLE.get("kind:" + apiVersion + "/" + kind)
                .asText(TABLE.get("kind:*/" + kind).asText());
        return name.isEmpty() ? Optional.empty() : Optional.of(named(name));
    }

    /** {@code computeIfAbsent} would not let one message load another. */
    private static Message named(String name) {
        Message known = BY_NAME.get(name);
        if (known == null) {
            known = new Message(name);
            BY_NAME.put(name, known);
        }
        return known;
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
