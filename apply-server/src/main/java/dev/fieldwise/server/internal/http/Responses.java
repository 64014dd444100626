package dev.fieldwise.server.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.server.internal.protobuf.Protobuf;
import dev.fieldwise.server.internal.registry.Reply;
import dev.fieldwise.server.internal.status.ApiException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** Writes answers. */
final class Responses {
    private static final System.Logger LOG = System.getLogger("dev.fieldwise.server");

    /** Headers have little room. */
    private static final int MOST_WARNINGS = 10;

    private static final int LONGEST_WARNING = 400;

    private Responses() {}

    static void send(Reply reply, ResponseFormat form, Response response, Callback done) {
        if (reply.rest() == null) {
            byte[] body = form.encode(reply.body());
            setStatus(reply, response);
            send(form.encoding().mediaType, ByteBuffer.wrap(body), response, done);
        } else {
            setStatus(reply, response);
            ListResponse.send(
                    form.encoding().mediaType, ListEncoder.of(reply.body(), reply.rest(), form), response, done);
        }
    }

    /** The failure's message is left out. It may quote the object, as that of a hook's exception can. */
    static void log(String what, Throwable failure) {
        LOG.log(
                System.Logger.Level.ERROR,
                "{0} failed with {1} at {2}",
                what,
                failure.getClass().getName(),
                Arrays.toString(failure.getStackTrace()));
    }

    static void warn(String warning, Response response) {
        response.getHeaders().add("Warning", "299 - \"" + quoted(warning) + "\"");
    }

    static void send(ApiException failure, Protobuf protobuf, Response response, Callback done) {
        JsonNode pause = failure.status().at("/details/retryAfterSeconds");
        if (pause.isNumber()) {
            response.getHeaders().put(HttpHeader.RETRY_AFTER, pause.asText());
        }
        ResponseFormat form = Negotiation.forFailures(response.getRequest(), protobuf);
        send(new Reply(failure.code(), failure.status(), List.of()), form, response, done);
    }

    /** Every answer but a watch or a long list ends here. The body must be backed by an array. */
    static void send(String contentType, ByteBuffer body, Response response, Callback done) {
        Gzip gzip = setHeaders(contentType, body.remaining(), response);
        ByteBuffer content = gzip == null ? body : gzip.compress(body, true);
        UnreadBody.discard(response, () -> response.write(true, content, done));
    }

    /** It gives what must compress a body of at least this length, if anything. */
    static @Nullable Gzip setHeaders(String contentType, int length, Response response) {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, contentType).put("X-Content-Type-Options", "nosniff");
        boolean compresses = length > Gzip.ABOVE
                && response.getRequest()
                        .getHeaders()
                        .getQualityCSV(HttpHeader.ACCEPT_ENCODING)
                        .contains("gzip");
        if (!compresses) {
            return null;
        }
        response.getHeaders().put(HttpHeader.CONTENT_ENCODING, "gzip").add(HttpHeader.VARY, "Accept-Encoding");
        return new Gzip();
    }

    private static void setStatus(Reply reply, Response response) {
        response.setStatus(reply.code());
        reply.warnings().stream().limit(MOST_WARNINGS).forEach(warning -> warn(warning, response));
    }

    private static String quoted(String warning) {
        return warning.substring(0, Math.min(warning.length(), LONGEST_WARNING))
                .replaceAll("[^ -~]", "?")
                .replaceAll("[\"\\\\]", "\\\\$0");
    }
}
