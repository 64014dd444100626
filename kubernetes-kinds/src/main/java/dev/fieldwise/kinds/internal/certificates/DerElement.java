package dev.fieldwise.kinds.internal.certificates;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** One value in DER: a tag and a length, which make up the header, and then the content. What is malformed throws IllegalArgumentException. */
record DerElement(ByteBuffer encoding, int headerLength) {
    static final int INTEGER = 0x02;
    static final int BIT_STRING = 0x03;
    static final int OCTET_STRING = 0x04;
    static final int SEQUENCE = 0x30;

    static DerElement next(ByteBuffer input) {
        int start = input.position();
        require(input.remaining() >= 2);
        long length = Byte.toUnsignedInt(input.get(start + 1));
        int header = 2;
        if (length >= 0x80) {
            header += (int) length - 0x80;
            require(header <= 6 && header <= input.remaining());
            length = 0;
            for (int index = 2; index < header; index++) {
                length = length << 8 | Byte.toUnsignedInt(input.get(start + index));
            }
        }
        require(header + length <= input.remaining());
        int size = header + (int) length;
        input.position(start + size);
        return new DerElement(input.slice(start, size), header);
    }

    DerElement expect(int tag) {
        require(tag() == tag);
        return this;
    }

    int tag() {
        return Byte.toUnsignedInt(encoding.get(0));
    }

    /** The elements of this sequence, of which there must be so many at least. */
    List<DerElement> parts(int least) {
        ByteBuffer rest = expect(SEQUENCE).content();
        List<DerElement> parts = new ArrayList<>();
        while (rest.hasRemaining()) {
            parts.add(next(rest));
        }
        require(parts.size() >= least);
        return parts;
    }

    static byte[] bytes(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return bytes;
    }

    ByteBuffer whole() {
        return encoding.duplicate();
    }

    ByteBuffer content() {
        return whole().position(headerLength).slice();
    }

    static void require(boolean holds) {
        if (!holds) {
            throw new IllegalArgumentException("not DER");
        }
    }
}
