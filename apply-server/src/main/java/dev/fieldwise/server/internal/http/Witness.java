package dev.fieldwise.server.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.server.internal.api.Address;
import dev.fieldwise.server.internal.auth.Attributes;

/** Sees the requests of clients. The server's own controllers send none. */
public interface Witness {
    Witness NONE = new Witness() {};

    /** A request was authorized. */
    default void asked(Attributes wanted) {}

    /** It may refuse the body of a write, with an {@code ApiException}. */
    default void admit(JsonNode body) {}

    /** Runs a request. Of a watch, that is only the start. */
    default void attend(Runnable request) {
        request.run();
    }

    /**
     * The request that this thread runs was a write, and no dry run.
     *
     * @param refusal the {@code Status} that it failed with, or a missing node
     */
    default void wrote(String manager, String method, Address at, String subresource, JsonNode refusal) {}
}
