package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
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

    public static Reply of(Listing listing) {
        JsonNode first = listing.nextPart();
        return new Reply(200, first, List.of(), listing.isDone() ? null : listing);
    }

    public Reply afterWarnings(List<String> earlier) {
        return new Reply(
                code, body, Stream.concat(earlier.stream(), warnings.stream()).toList(), rest);
    }
}
