package dev.fieldwise.server.internal.protobuf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * One field as it lies in a protobuf message. What is malformed throws an {@link IllegalArgumentException}.
 *
 * @param value its number, or the length of its content
 * @param start where its content begins in the source
 */
@SuppressWarnings("ArrayRecordComponent") // a view of the source, which is never compared
public record WireField(int number, int wireType, long value, byte[] source, int start) {
    static final int VARINT = 0;
    static final int FIXED_64 = 1;
    static final int DELIMITED = 2;
    private static final int FIXED_32 = 5;

    /** A whole message, which runs from an offset to the end. */
    public static WireField message(byte[] source, int start) {
        return new WireField(0, DELIMITED, source.length - start, source, start);
    }

    /** Reads the content as a message. */
    public void forEachField(Consumer<WireField> action) {
        ByteBuffer rest = content();
        while (rest.hasRemaining()) {
            long tag = varint(rest);
            if (tag >>> 3 == 0 || tag >>> 3 > Integer.MAX_VALUE) {
                throw new IllegalArgumentException("no field has the number before byte " + rest.position());
            }
            action.accept(read((int) (tag >>> 3), (int) tag & 7, rest));
        }
    }

    /** Reads the content as the packed items of a list. */
    void forEachItem(int itemType, Consumer<WireField> action) {
        ByteBuffer rest = content();
        while (rest.hasRemaining()) {
            action.accept(read(number, itemType, rest));
        }
    }

    /** The last field of the content that has this number. If there is none, one that is zero and empty. */
    public WireField field(int wanted) {
        WireField[] last = {new WireField(wanted, DELIMITED, 0, source, start)};
        forEachField(field -> last[0] = field.number == wanted ? field : last[0]);
        return last[0];
    }

    public String text() {
        return new String(source, start, content().remaining(), UTF_8);
    }

    byte[] bytes() {
        return Arrays.copyOfRange(source, start, content().limit());
    }

    private ByteBuffer content() {
        requireType(DELIMITED);
        return ByteBuffer.wrap(source, start, (int) value).order(ByteOrder.LITTLE_ENDIAN);
    }

    void requireType(int expected) {
        if (wireType != expected) {
            throw new IllegalArgumentException(
                    "field " + number + " at byte " + start + " has the wire type " + wireType + ", not " + expected);
        }
    }

    private WireField read(int fieldNumber, int type, ByteBuffer rest) {
        int at = rest.position();
        long content = switch (type) {
            case VARINT, DELIMITED -> varint(rest);
            case FIXED_64 -> rest.getLong(skip(rest, Long.BYTES));
            case FIXED_32 -> rest.getInt(skip(rest, Integer.BYTES));
            default -> throw new IllegalArgumentException("the wire type before byte " + at + " is not in use");
        };
        return new WireField(fieldNumber, type, content, source, type == DELIMITED ? skip(rest, content) : at);
    }

    /** Returns where it was. */
    private static int skip(ByteBuffer rest, long length) {
        int at = rest.position();
        if (length < 0 || length > rest.remaining()) {
            throw new IllegalArgumentException("the value at byte " + at + " runs past the end of its message");
        }
        rest.position(at + (int) length);
        return at;
    }

    private static long varint(ByteBuffer rest) {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            byte next = rest.get(skip(rest, 1));
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw new IllegalArgumentException("the number before byte " + rest.position() + " has more than 64 bits");
    }
}
