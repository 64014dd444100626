package dev.fieldwise.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.server.internal.api.ApiException;
import dev.fieldwise.server.internal.api.Reply;
import java.nio.ByteBuffer;
import java.util.List;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Writes answers. */
final class Responses {
    static final String JSON = "application/json";

    /** Headers have little room. */
    private static final int MOST_WARNINGS = 10;

    private static final int LONGEST_WARNING = 400;

    private Responses() {}

    static void send(Reply reply, Response response, Callback done) {
        response.setStatus(reply.code());
        reply.warnings().stream()
                .limit(MOST_WARNINGS)
                .forEach(warning -> response.getHeaders().add("Warning", "299 - \"" + quoted(warning) + "\""));
        send(JSON, line(reply.body()), response, done);
    }

    static void send(ApiException failure, Response response, Callback done) {
        send(new Reply(failure.code(), failure.status(), List.of()), response, done);
    }

    static void send(String contentType, ByteBuffer body, Response response, Callback done) {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, contentType).put("X-Content-Type-Options", "nosniff");
        response.write(true, body, done);
    }

    static ByteBuffer line(JsonNode value) {
        return ByteBuffer.wrap((CompactJson.UNSORTED.print(value) + "\n").getBytes(UTF_8));
    }

    private static String quoted(String warning) {
        return warning.substring(0, Math.min(warning.length(), LONGEST_WARNING))
                .replaceAll("[^ -~]", "?")
                .replaceAll("[\"\\\\]", "\\\\$0");
    }
}
