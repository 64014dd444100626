package dev.fieldwise.server.internal.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.Reply;
import dev.fieldwise.server.internal.registry.Route;
import dev.fieldwise.server.internal.registry.Writes;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.status.TypeMeta;
import java.util.List;

/** The body of a POST that is never stored, such as a Binding or a review, once it is decoded and validated. */
record PostedObject(ObjectNode object, List<String> warnings) {
    /** One that is sent to a subresource of an object. */
    static PostedObject of(Address at, Subresource subresource, Writes.Order order) {
        Route route = Route.to(at.resource(), subresource);
        return of(
                at.resource().handler(),
                new Target(route.apiVersion(), route.kind(), at.namespace(), at.name()),
                order);
    }

    static PostedObject of(ApplyHandler handler, Target target, Writes.Order order) {
        JsonNode body = order.body().deepCopy();
        // Here it is a precondition, if it is anything.
        if (body.get("metadata") instanceof ObjectNode metadata) {
            metadata.remove("resourceVersion");
        }
        try {
            WriteRequest request = order.with(body).request(target);
            WriteResult.Written written = (WriteResult.Written) handler.write(null, request);
            return new PostedObject(written.object(), written.warnings());
        } catch (RefusedException refusal) {
            throw refusal.code() == 422
                    ? ApiException.invalid(Kind.groupOf(target.apiVersion()), target.kind(), "", refusal.causes())
                    : refusal;
        }
    }

    /** Answers with the object, which has been given its status. */
    Reply answered() {
        return new Reply(201, object, warnings);
    }

    /** Answers that it has been carried out. */
    Reply done() {
        return new Reply(201, TypeMeta.status("Success").put("code", 201), warnings);
    }
}
