package dev.fieldwise.server.internal.protobuf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes the fields of one protobuf message. */
final class WireWriter {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    WireWriter varint(int number, long value) {
        tag(number, WireField.VARINT);
        append(value);
        return this;
    }

    WireWriter fixed64(int number, long value) {
        tag(number, WireField.FIXED_64);
        out.writeBytes(ByteBuffer.allocate(Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(value)
                .array());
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

    /** The message, behind four bytes that introduce it. */
    byte[] after(int header) {
        return ByteBuffer.allocate(Integer.BYTES + size())
                .putInt(header)
                .put(out.toByteArray())
                .array();
    }

    byte[] toByteArray() {
        return out.toByteArray();
    }

    int size() {
        return out.size();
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
