package dev.fieldwise.server.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.DeleteOptions;
import dev.fieldwise.server.internal.registry.Finalizers;
import dev.fieldwise.server.internal.registry.Registry;
import dev.fieldwise.server.internal.registry.Reply;
import java.util.List;

/** A DELETE of an object or a collection, with its options from the body or else from the query. */
final class DeleteRequest {
    private DeleteRequest() {}

    /** It may have none. */
    static JsonNode bodyOf(ApiRequest call) {
        RequestBody body = call.body();
        if (!body.isEmpty() && !ApiRequest.OBJECT_TYPES.contains(call.contentType())) {
            throw ApiRequest.unsupported(ApiRequest.OBJECT_TYPES);
        }
        return body.isEmpty() ? MissingNode.getInstance() : body.parse(call.protobuf(), "v1", "DeleteOptions");
    }

    static Reply answer(Registry registry, ApiRequest call, Address at, JsonNode body) {
        JsonNode sent = body.isMissingNode() || body.isNull() ? inQuery(call, at) : body;
        // kube-apiserver ignores the query beside a body. A dry run is not the thing to ignore.
        if (call.has("dryRun") && sent instanceof ObjectNode both) {
            ArrayNode dryRun = both.get("dryRun") instanceof ArrayNode given ? given : both.putArray("dryRun");
            call.texts("dryRun").forEach(dryRun::add);
        }
        DeleteOptions options = DeleteOptions.parse(sent, call.userAgent(), call.user());
        if (at.name().isEmpty()) {
            return registry.deletions()
                    .deleteAll(at, registry.reads().select(at, new ListOptions(call).forList(at)), options);
        }
        Reply reply = registry.deletions().delete(at, options);
        // Only a client that uses the older option is told that the object is still there.
        boolean isPending = !sent.path("orphanDependents").asBoolean(true)
                && !Finalizers.of(reply.body()).isEmpty();
        return isPending ? new Reply(202, reply.body(), reply.warnings()) : reply;
    }

    private static JsonNode inQuery(ApiRequest call, Address at) {
        ObjectNode options = JsonNodeFactory.instance.objectNode();
        if (call.has("propagationPolicy")) {
            options.put("propagationPolicy", call.text("propagationPolicy"));
        }
        if (call.has("orphanDependents")) {
            options.put("orphanDependents", call.flag("orphanDependents"));
        }
        if (call.has("gracePeriodSeconds")) {
            options.put("gracePeriodSeconds", call.requiredNumber("gracePeriodSeconds"));
        }
        // The resource version of a collection says what to list.
        for (String field : at.name().isEmpty() ? List.of("uid") : List.of("uid", "resourceVersion")) {
            if (call.has(field)) {
                options.withObjectProperty("preconditions").put(field, call.text(field));
            }
        }
        return options;
    }
}
