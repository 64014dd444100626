package dev.fieldwise.cli.internal.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;

/** What a server answered. */
record Response(int code, JsonNode body, List<String> warnings) {
    static final int INVALID = 422;

    static Response saying(int code, String message) {
        return new Response(code, JsonNodeFactory.instance.objectNode().put("message", message), List.of());
    }

    boolean isSuccess() {
        return code < 300;
    }

    JsonNode required(String purpose) {
        if (!isSuccess()) {
            throw new Breakdown(failureOf(purpose));
        }
        return body;
    }

    String failureOf(String purpose) {
        return purpose + " failed with " + code + ": " + body.path("message").asText();
    }
}
