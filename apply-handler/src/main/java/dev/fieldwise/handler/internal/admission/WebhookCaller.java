package dev.fieldwise.handler.internal.admission;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a server adds to its {@code ClusterView} to have webhooks called. With any other view they are only named. */
public interface WebhookCaller {
    /**
     * Starts a call, and gives what waits for its end. That gives a JSON Patch, which may be empty, or throws what refuses the request.
     *
     * @param request the {@code request} of an AdmissionReview
     */
    Supplier<JsonNode> call(JsonNode webhook, ObjectNode request, boolean mutates, Consumer<String> warnings);
}
