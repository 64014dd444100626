package dev.fieldwise.yaml.internal.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** A run of a file's bytes. It is no copy, so a large file can be cut up at next to no cost. */
public final class Slice {
    public static final Slice EMPTY = of("");

    private final byte[] bytes;
    private final int from;
    private final int to;

    private Slice(byte[] bytes, int from, int to) {
        this.bytes = bytes;
        this.from = from;
        this.to = to;
    }

    public static Slice of(byte[] bytes) {
        return new Slice(bytes, 0, bytes.length);
    }

    public static Slice of(String text) {
        return of(text.getBytes(UTF_8));
    }

    public static Slice join(List<Slice> slices) {
        byte[] joined = new byte[slices.stream().mapToInt(Slice::length).reduce(0, Math::addExact)];
        int end = 0;
        for (Slice slice : slices) {
            System.arraycopy(slice.bytes, slice.from, joined, end, slice.length());
            end += slice.length();
        }
        return of(joined);
    }

    public int length() {
        return to - from;
    }

    public boolean isEmpty() {
        return from == to;
    }

    public byte at(int index) {
        return bytes[from + index];
    }

    public Slice between(int start, int end) {
        return new Slice(bytes, from + start, from + end);
    }

    public Slice after(int start) {
        return between(start, length());
    }

    /** Where the next line starts after the one that holds this index. Only a line feed ends one. */
    public int lineEnd(int index) {
        int end = from + index;
        while (end < to && bytes[end] != '\n') {
            end++;
        }
        return Math.min(to, end + 1) - from;
    }

    public boolean has(Slice part, int index) {
        return index >= 0
                && index + part.length() <= length()
                && Arrays.equals(bytes, from + index, from + index + part.length(), part.bytes, part.from, part.to);
    }

    public boolean endsWith(String text) {
        Slice end = of(text);
        return has(end, length() - end.length());
    }

    public boolean contains(String text) {
        Slice part = of(text);
        for (int index = 0; index < length(); index++) {
            if (part.isEmpty() || (at(index) == part.at(0) && has(part, index))) {
                return true;
            }
        }
        return false;
    }

    /** No copy either, if the slice is all of its array. */
    public byte[] toArray() {
        return length() == bytes.length ? bytes : Arrays.copyOfRange(bytes, from, to);
    }

    public InputStream stream() {
        return new ByteArrayInputStream(bytes, from, length());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Slice slice && length() == slice.length() && has(slice, 0);
    }

    @Override
    public int hashCode() {
        CRC32C sum = new CRC32C();
        sum.update(bytes, from, length());
        return (int) sum.getValue();
    }

    /** The bytes as UTF-8 text. */
    @Override
    public String toString() {
        return new String(bytes, from, length(), UTF_8);
    }
}
