package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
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

    /** Only the first objects of a server pass the webhooks by, and nobody is to be told of that. */
    static List<String> warningsOf(List<Diagnostic> diagnostics) {
        return diagnostics.stream()
                .filter(each -> each.code() != Code.WEBHOOKS)
                .map(Diagnostic::toString)
                .toList();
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
