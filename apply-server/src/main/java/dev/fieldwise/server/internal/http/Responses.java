package dev.fieldwise.server.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.server.internal.protobuf.Protobuf;
import dev.fieldwise.server.internal.registry.Reply;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Writes answers. */
final class Responses {
    private static final System.Logger LOG = System.getLogger("dev.fieldwise.server");

    /** Headers have little room. */
    private static final int WARNING_BYTES = 6 << 10;

    private static final int LONGEST_WARNING = 400;

    private Responses() {}

    static void send(Reply reply, ResponseFormat form, Response response, Callback done) {
        Iterator<byte[]> pieces = reply.rest() == null
                ? List.of(form.encode(reply.body())).iterator()
                : ListEncoder.of(reply.body(), reply.rest(), form);
        response.setStatus(reply.code());
        reply.warnings().forEach(warning -> warn(warning, response));
        ResponseBody.send(form.encoding().mediaType, pieces, response, done);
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

    /** Each is sent once, for as long as there is room. */
    static void warn(String warning, Response response) {
        String value = "299 - \"" + quoted(warning) + "\"";
        List<String> sent = response.getHeaders().getValuesList("Warning");
        int bytes = Stream.concat(sent.stream(), Stream.of(value))
                .mapToInt(each -> "Warning: \r\n".length() + each.length())
                .sum();
        if (bytes <= WARNING_BYTES && !sent.contains(value)) {
            response.getHeaders().add("Warning", value);
        }
    }

    static void send(ApiException failure, Protobuf protobuf, Response response, Callback done) {
        JsonNode pause = failure.status().at("/details/retryAfterSeconds");
        if (pause.isNumber()) {
            response.getHeaders().put(HttpHeader.RETRY_AFTER, pause.asText());
        }
        ResponseFormat form = Negotiation.forFailures(response.getRequest(), protobuf);
        send(new Reply(failure.code(), failure.status(), List.of()), form, response, done);
    }

    private static String quoted(String warning) {
        return warning.substring(0, Math.min(warning.length(), LONGEST_WARNING))
                .replaceAll("[^ -~]", "?")
                .replaceAll("[\"\\\\]", "\\\\$0");
    }
}
