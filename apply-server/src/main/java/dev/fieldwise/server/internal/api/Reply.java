package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** The answer to a request that went through. */
public record Reply(int code, JsonNode body, List<String> warnings) {
    public static Reply ok(JsonNode body) {
        return new Reply(200, body, List.of());
    }
}
