package dev.fieldwise.cli.internal.common;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Splits a stream at line feeds. The lines stay bytes, so that one with broken UTF-8 spoils no other. */
public final class ByteLines {
    private final InputStream stream;
    private final int longest;
    private final byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;
    private boolean isInLongLine;

    public ByteLines(InputStream stream, int longest) {
        this.stream = stream;
        this.longest = longest;
    }

    /** The next line, or null at the end. One that is too long is given as soon as that shows, and its rest is skipped. */
    public byte @Nullable [] next() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (hasMore()) {
            int stop = start;
            while (stop < end && buffer[stop] != '\n') {
                stop++;
            }
            boolean skips = isInLongLine;
            line.write(buffer, start, skips ? 0 : stop - start);
            start = Math.min(end, stop + 1);
            isInLongLine = stop == end && (skips || line.size() > longest);
            if (!skips && (stop < end || isInLongLine)) {
                return line.toByteArray();
            }
        }
        return line.size() > 0 ? line.toByteArray() : null;
    }

    private boolean hasMore() throws IOException {
        if (start == end) {
            start = 0;
            end = Math.max(0, stream.read(buffer));
        }
        return start < end;
    }
}
