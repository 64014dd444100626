package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.Schemas;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/**
 * Answers a write as kube-apiserver would: it decodes, cleans, defaults, tracks ownership and validates. The caller
 * loads the live object and stores the result. A handler is immutable and thread-safe, and worth keeping.
 *
 * <pre>{@code
 * ApplyHandler handler = ApplyHandler.of(Schemas.kubernetes());
 * WriteResult result = handler.write(live, WriteRequest.apply(config, "ci"));
 * }</pre>
 */
public final class ApplyHandler {
    private final Endpoints endpoints;
    private final Clock clock;

    private ApplyHandler(Endpoints endpoints, Clock clock) {
        this.endpoints = endpoints;
        this.clock = clock;
    }

    /** A handler for these kinds. It merges any other as free-form, with a warning. */
    public static ApplyHandler of(Schemas schemas) {
        return new ApplyHandler(new Endpoints(schemas), Clock.systemUTC());
    }

    /** This handler with another source for the times in managedFields. */
    public ApplyHandler withClock(Clock other) {
        return new ApplyHandler(endpoints, other);
    }

    /**
     * Carries out one write. Neither argument is changed.
     *
     * @param live the stored object with its managedFields, or null if there is none
     * @throws RefusedException if the server would answer with any error but an ownership conflict
     */
    public WriteResult write(@Nullable JsonNode live, WriteRequest request) {
        return new Write(endpoints.find(request, live), request, clock).to(live);
    }
}
