package dev.fieldwise.server.internal.protobuf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Function;

/** Writes the fields of one protobuf message. */
final class WireWriter {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    WireWriter varint(int number, long value) {
        tag(number, WireField.VARINT);
        append(value);
        return this;
    }

    WireWriter fixed64(int number, double value) {
        tag(number, WireField.FIXED_64);
        ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        out.writeBytes(bytes.putDouble(value).array());
        return this;
    }

    WireWriter bytes(int number, byte[] content) {
        return startOfBytes(number, content, 0);
    }

    /** A last field, of which so many more bytes are written elsewhere. */
    WireWriter startOfBytes(int number, byte[] content, long moreBytes) {
        tag(number, WireField.DELIMITED);
        append(content.length + moreBytes);
        out.writeBytes(content);
        return this;
    }

    WireWriter text(int number, String text) {
        return bytes(number, text.getBytes(UTF_8));
    }

    WireWriter message(int number, WireWriter message) {
        return bytes(number, message.out.toByteArray());
    }

    /** A message whose only field is this one. */
    WireWriter in(int number) {
        return new WireWriter().message(number, this);
    }

    /** A scalar by its type in JSON. A list is a repeated field, and a missing value writes nothing. */
    WireWriter value(int number, JsonNode value) {
        if (value.isTextual()) {
            return text(number, value.asText());
        } else if (value.isDouble()) {
            return fixed64(number, value.doubleValue());
        } else if (value.isNumber() || value.isBoolean()) {
            return varint(number, value.asLong());
        }
        value.forEach(item -> value(number, item));
        return this;
    }

    /** A map is a repeated pair of a name and a message. */
    WireWriter map(int number, JsonNode map, Function<JsonNode, WireWriter> encoder) {
        JsonNodes.forEachEntry(
                map,
                (name, value) -> message(number, new WireWriter().text(1, name).message(2, encoder.apply(value))));
        return this;
    }

    byte[] toByteArray() {
        return out.toByteArray();
    }

    private void tag(int number, int wireType) {
        append((long) number << 3 | wireType);
    }

    private void append(long value) {
        long rest = value;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            out.write((int) rest | 0x80);
        }
        out.write((int) rest);
    }
}
