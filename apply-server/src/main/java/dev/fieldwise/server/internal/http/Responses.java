package dev.fieldwise.server.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.server.internal.api.ApiException;
import dev.fieldwise.server.internal.api.Reply;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Writes answers. */
final class Responses {
    /** Smaller answers are not worth compressing. */
    private static final int GZIP_ABOVE = 128 << 10;

    /** Headers have little room. */
    private static final int MOST_WARNINGS = 10;

    private static final int LONGEST_WARNING = 400;

    private Responses() {}

    static void send(Reply reply, Form form, Response response, Callback done) {
        byte[] body = form.encode(reply.body());
        response.setStatus(reply.code());
        reply.warnings().stream().limit(MOST_WARNINGS).forEach(warning -> warn(warning, response));
        send(form.encoding().mediaType, ByteBuffer.wrap(body), response, done);
    }

    static void warn(String warning, Response response) {
        response.getHeaders().add("Warning", "299 - \"" + quoted(warning) + "\"");
    }

    static void send(ApiException failure, Response response, Callback done) {
        JsonNode pause = failure.status().at("/details/retryAfterSeconds");
        if (pause.isNumber()) {
            response.getHeaders().put(HttpHeader.RETRY_AFTER, pause.asText());
        }
        Form form = Negotiation.forFailures(response.getRequest());
        send(new Reply(failure.code(), failure.status(), List.of()), form, response, done);
    }

    /** Every answer but a watch ends here. The body must be backed by an array. */
    static void send(String contentType, ByteBuffer body, Response response, Callback done) {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, contentType).put("X-Content-Type-Options", "nosniff");
        boolean compresses = body.remaining() > GZIP_ABOVE
                && response.getRequest()
                        .getHeaders()
                        .getQualityCSV(HttpHeader.ACCEPT_ENCODING)
                        .contains("gzip");
        if (compresses) {
            response.getHeaders().put(HttpHeader.CONTENT_ENCODING, "gzip").add(HttpHeader.VARY, "Accept-Encoding");
        }
        ByteBuffer content = compresses ? gzipped(body) : body;
        UnreadBody.discard(response, () -> response.write(true, content, done));
    }

    private static ByteBuffer gzipped(ByteBuffer body) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(packed) {
            {
                def.setLevel(Deflater.BEST_SPEED);
            }
        }) {
            gzip.write(body.array(), body.arrayOffset() + body.position(), body.remaining());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ByteBuffer.wrap(packed.toByteArray());
    }

    private static String quoted(String warning) {
        return warning.substring(0, Math.min(warning.length(), LONGEST_WARNING))
                .replaceAll("[^ -~]", "?")
                .replaceAll("[\"\\\\]", "\\\\$0");
    }
}
