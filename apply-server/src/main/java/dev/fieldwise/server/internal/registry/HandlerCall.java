package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Has the handler answer a write, and turns what it refuses into a {@code Status}. */
final class HandlerCall {
    private HandlerCall() {}

    static WriteResult.Written write(Address at, Writes.Order order, @Nullable ObjectNode live) {
        WriteRequest request = order.request(at.target()).through(at.subresource());
        WriteResult result;
        try {
            result = at.resource()
                    .handler()
                    .write(
                            live,
                            live == null ? request.assigning(UUID.randomUUID().toString()) : request);
        } catch (RefusedException refusal) {
            throw statusOf(refusal, at, order.verb(), live != null);
        }
        if (result instanceof WriteResult.Conflicted conflicted) {
            throw ApiException.of(conflicted);
        }
        boolean isBlind = order.verb() == Verb.UPDATE
                && order.body().at("/metadata/resourceVersion").asText("").matches("0*");
        Kind kind = at.resource().kind();
        boolean needsVersion = !kind.builtIn() || at.resource().traits().has(Trait.UPDATED_BY_VERSION);
        if (isBlind && live != null && at.subresource() != Subresource.SCALE && needsVersion) {
            throw at.invalid(List.of(new Cause(
                            "FieldValueInvalid", "metadata.resourceVersion", "must be specified for an update")))
                    .about(kind.group(), kind.plural(), at.name());
        }
        return (WriteResult.Written) result;
    }

    private static ApiException statusOf(RefusedException refusal, Address at, Verb verb, boolean exists) {
        return switch (refusal.code()) {
            case 403 -> at.failure(403, "is forbidden: " + refusal.getMessage());
            case 404 -> at.notFound();
            case 409 ->
                verb == Verb.CREATE && exists
                        ? at.failure(409, "already exists").because("AlreadyExists")
                        : at.failure(409, "cannot be written: the object has been modified: " + refusal.getMessage());
            case 422 -> at.invalid(refusal.causes());
            default -> ApiException.of(refusal);
        };
    }
}
