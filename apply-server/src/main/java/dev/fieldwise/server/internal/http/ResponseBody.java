package dev.fieldwise.server.internal.http;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Sends the body of any answer but a watch. That of a long list goes piece by piece, and a failure after the first breaks the
 * connection, so that no client takes a part for the whole.
 */
final class ResponseBody extends StreamedResponse {
    /** Smaller answers are not worth it. */
    private static final int GZIP_ABOVE = 128 << 10;

    private final Iterator<byte[]> rest;
    private final boolean compresses;
    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private @Nullable GZIPOutputStream gzip;
    private byte @Nullable [] start;

    private ResponseBody(byte[] start, Iterator<byte[]> rest, Response response, Callback done) {
        super(response, done);
        this.start = start;
        this.rest = rest;
        this.compresses = start.length > GZIP_ABOVE
                && response.getRequest()
                        .getHeaders()
                        .getQualityCSV(HttpHeader.ACCEPT_ENCODING)
                        .contains("gzip");
    }

    static void send(String contentType, Iterator<byte[]> pieces, Response response, Callback done) {
        byte[] start = pieces.next();
        while (pieces.hasNext() && start.length <= GZIP_ABOVE) {
            byte[] more = pieces.next();
            start = ByteBuffer.allocate(start.length + more.length)
                    .put(start)
                    .put(more)
                    .array();
        }
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, contentType).put("X-Content-Type-Options", "nosniff");
        ResponseBody body = new ResponseBody(start, pieces, response, done);
        if (body.compresses) {
            response.getHeaders().put(HttpHeader.CONTENT_ENCODING, "gzip").add(HttpHeader.VARY, "Accept-Encoding");
        }
        if (pieces.hasNext()) {
            UnreadBody.discard(response, body::begin);
        } else {
            ByteBuffer whole = body.take();
            UnreadBody.discard(response, () -> body.write(whole, done));
        }
    }

    @Override
    Optional<ByteBuffer> next() {
        return isOver() ? Optional.empty() : Optional.of(take());
    }

    @Override
    boolean isOver() {
        return !rest.hasNext();
    }

    @Override
    void write(ByteBuffer piece, Callback written) {
        response.write(isOver(), piece, written);
    }

    private ByteBuffer take() {
        byte[] piece = start != null ? start : rest.next();
        start = null;
        return ByteBuffer.wrap(compresses ? compress(piece) : piece);
    }

    private byte[] compress(byte[] piece) {
        try {
            if (gzip == null) {
                gzip = new GZIPOutputStream(packed, 8 << 10) {
                    {
                        def.setLevel(Deflater.BEST_SPEED);
                    }
                };
            }
            gzip.write(piece);
            if (isOver()) {
                gzip.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] bytes = packed.toByteArray();
        packed.reset();
        return bytes;
    }
}
