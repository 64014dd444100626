package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a request that went through.
 *
 * @param rest if the body is only the first part of a list, the others
 */
public record Reply(
        int code,
        JsonNode body,
        List<String> warnings,
        @Nullable Listing rest) {
    public Reply(int code, JsonNode body, List<String> warnings) {
        this(code, body, warnings, null);
    }

    public static Reply ok(JsonNode body) {
        return new Reply(200, body, List.of());
    }

    /** A {@code Status} that says that all went well. */
    public static ObjectNode success() {
        ObjectNode status =
                JsonNodeFactory.instance.objectNode().put("kind", "Status").put("apiVersion", "v1");
        status.putObject("metadata");
        return status.put("status", "Success");
    }

    public static Reply of(Listing listing) {
        JsonNode first = listing.nextPart();
        return new Reply(200, first, List.of(), listing.isDone() ? null : listing);
    }

    public Reply afterWarnings(List<String> earlier) {
        return new Reply(
                code, body, Stream.concat(earlier.stream(), warnings.stream()).toList(), rest);
    }
}
