package dev.fieldwise.server.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.watch.WatchStream;
import dev.fieldwise.server.testing.ClientRequest;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Sees the requests of clients. The server's own controllers send none. */
public interface RequestObserver {
    RequestObserver NONE = new RequestObserver() {};

    /** A request was authenticated. What is returned takes its status, before the client can. */
    default IntConsumer received(ClientRequest request) {
        return status -> {};
    }

    /** It may hold the request up, or refuse it with an {@code ApiException}. */
    default void authorized(ClientRequest request) {}

    /** A watch is about to start. */
    default void watching(ClientRequest request, WatchStream stream, Runnable hangUp) {}

    /** It may refuse the body of a write, with an {@code ApiException}. */
    default void admit(JsonNode body) {}

    /** Runs a request. Of a watch, that is only the start. */
    default void around(Runnable request) {
        request.run();
    }

    /**
     * The request that this thread runs was a write, and no dry run.
     *
     * @param refusal null if it went through
     */
    default void wrote(String manager, String method, Address at, @Nullable ApiException refusal) {}
}
