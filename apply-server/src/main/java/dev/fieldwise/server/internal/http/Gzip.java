package dev.fieldwise.server.internal.http;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Compresses the pieces of one answer. */
final class Gzip {
    /** Smaller answers are not worth it. */
    static final int ABOVE = 128 << 10;

    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private @Nullable GZIPOutputStream gzip;

    /** The piece must be backed by an array. */
    ByteBuffer compress(ByteBuffer piece, boolean isLast) {
        try {
            if (gzip == null) {
                gzip = new GZIPOutputStream(packed, 8 << 10) {
                    {
                        def.setLevel(Deflater.BEST_SPEED);
                    }
                };
            }
            gzip.write(piece.array(), piece.arrayOffset() + piece.position(), piece.remaining());
            if (isLast) {
                gzip.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ByteBuffer bytes = ByteBuffer.wrap(packed.toByteArray());
        packed.reset();
        return bytes;
    }
}
