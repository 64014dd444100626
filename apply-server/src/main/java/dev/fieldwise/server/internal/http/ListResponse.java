package dev.fieldwise.server.internal.http;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.Optional;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** Sends a long list piece by piece. A failure after the first breaks the connection, so that no client takes a part for the whole. */
final class ListResponse extends StreamedResponse {
    private final Iterator<byte[]> pieces;
    private final @Nullable Gzip gzip;

    private byte @Nullable [] start;

    private ListResponse(byte[] start, Iterator<byte[]> rest, @Nullable Gzip gzip, Response response, Callback done) {
        super(response, done);
        this.start = start;
        this.pieces = rest;
        this.gzip = gzip;
    }

    static void send(String contentType, Iterator<byte[]> pieces, Response response, Callback done) {
        ByteArrayOutputStream start = new ByteArrayOutputStream();
        while (pieces.hasNext() && start.size() <= Gzip.ABOVE) {
            start.writeBytes(pieces.next());
        }
        if (pieces.hasNext()) {
            Gzip gzip = Responses.setHeaders(contentType, start.size(), response);
            UnreadBody.discard(response, new ListResponse(start.toByteArray(), pieces, gzip, response, done)::begin);
        } else {
            Responses.send(contentType, ByteBuffer.wrap(start.toByteArray()), response, done);
        }
    }

    @Override
    Optional<ByteBuffer> next() {
        if (isOver()) {
            return Optional.empty();
        }
        ByteBuffer piece = ByteBuffer.wrap(start != null ? start : pieces.next());
        start = null;
        return Optional.of(gzip == null ? piece : gzip.compress(piece, isOver()));
    }

    @Override
    boolean isOver() {
        return !pieces.hasNext();
    }

    @Override
    void write(ByteBuffer piece, Callback written) {
        response.write(isOver(), piece, written);
    }
}
