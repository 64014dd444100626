package dev.fieldwise.server.internal.protobuf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;

/** Turns JSON into a message. What JSON leaves out is left out, which a reader takes for zero. */
final class Encoder {
    private Encoder() {}

    /** @throws IllegalArgumentException if a member has no number, and would be lost */
    static WireWriter message(Message message, JsonNode value) {
        JsonNode fields = value.isNull() ? value : message.spelling().toFields(value, message);
        JsonNodes.forEachEntry(fields, (member, unused) -> {
            // Only the envelope names a type, and so the items of a list do not.
            if (!message.has(member) && !member.equals("kind") && !member.equals("apiVersion")) {
                throw new IllegalArgumentException(message + " has no number for " + member);
            }
        });
        return fields(message, fields);
    }

    private static WireWriter fields(Message message, JsonNode record) {
        WireWriter out = new WireWriter();
        for (Message.Field field : message.fields()) {
            int number = field.number();
            JsonNode value = record.path(field.name());
            if (field.shape() == Message.Shape.INLINE) {
                out.message(number, fields((Message) field.type(), record));
            } else if (field.shape() == Message.Shape.LIST) {
                value.forEach(item -> write(number, field.type(), item, out));
            } else if (field.shape() == Message.Shape.MAP) {
                JsonNodes.forEachEntry(
                        value,
                        (key, content) ->
                                out.message(number, write(2, field.type(), content, new WireWriter().text(1, key))));
            } else if (record.hasNonNull(field.name())) {
                write(number, field.type(), value, out);
            }
        }
        return out;
    }

    private static WireWriter write(int number, ProtobufType type, JsonNode value, WireWriter out) {
        return type instanceof Message message
                ? out.message(number, message(message, value))
                : ((Scalar) type).write(number, value, out);
    }
}
