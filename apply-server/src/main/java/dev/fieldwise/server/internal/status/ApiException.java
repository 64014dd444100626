package dev.fieldwise.server.internal.status;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.server.store.StoreException;
import java.util.List;
import java.util.Map;

/** A request is answered with a failure {@code Status}. */
public final class ApiException extends RuntimeException {
    private static final Map<Integer, String> USUAL_REASONS = Map.ofEntries(
            Map.entry(400, "BadRequest"),
            Map.entry(401, "Unauthorized"),
            Map.entry(403, "Forbidden"),
            Map.entry(404, "NotFound"),
            Map.entry(405, "MethodNotAllowed"),
            Map.entry(406, "NotAcceptable"),
            Map.entry(409, "Conflict"),
            Map.entry(410, "Expired"),
            Map.entry(413, "RequestEntityTooLarge"),
            Map.entry(415, "UnsupportedMediaType"),
            Map.entry(422, "Invalid"),
            Map.entry(429, "TooManyRequests"),
            Map.entry(503, "ServiceUnavailable"),
            Map.entry(504, "Timeout"));

    private final ObjectNode status = TypeMeta.status("Failure");

    private transient List<Conflict> conflicts = List.of();

    public ApiException(int code, String message) {
        super(message, null, false, false);
        status.put("message", message).put("code", code);
        if (USUAL_REASONS.containsKey(code)) {
            status.put("reason", USUAL_REASONS.get(code));
        }
    }

    public static ApiException noSuchPath() {
        return new ApiException(404, "the server could not find the requested resource");
    }

    public static ApiException noSuchMethod() {
        return new ApiException(405, "the server does not allow this method on the requested resource");
    }

    public static ApiException invalid(String group, String kind, String name, List<Cause> causes) {
        String all = causes.stream()
                .map(cause -> (cause.field().isEmpty() ? "" : cause.field() + ": ") + cause.message())
                .collect(joining(", "));
        String message = kind + (group.isEmpty() ? "" : "." + group) + " \"" + name + "\" is invalid: "
                + (causes.size() > 1 ? "[" + all + "]" : all);
        return new ApiException(422, message).about(group, kind, name).causedBy(causes);
    }

    private static ApiException ofStore(StoreException failure) {
        String message = String.valueOf(failure.getMessage());
        return switch (failure.reason()) {
            case REVISION_TOO_OLD -> new ApiException(410, message);
            case REVISION_TOO_NEW ->
                new ApiException(504, message)
                        .causedBy(List.of(new Cause("ResourceVersionTooLarge", "", "Too large resource version")));
            case VALUE_TOO_LARGE -> new ApiException(413, message);
            case FULL -> new ApiException(500, message);
            case UNAVAILABLE -> new ApiException(503, message);
        };
    }

    /** The message of an unexpected failure is left out, since it may quote an object. */
    public static ApiException of(Throwable failure) {
        if (failure instanceof ApiException status) {
            return status;
        }
        if (failure instanceof RefusedException refusal) {
            return new ApiException(refusal.code(), String.valueOf(refusal.getMessage()));
        }
        return failure instanceof StoreException refusal
                ? ofStore(refusal)
                : new ApiException(
                                500, "an internal error: " + failure.getClass().getName())
                        .because("InternalError");
    }

    public static ApiException of(WriteResult.Conflicted conflicted) {
        ApiException failure = new ApiException(409, conflicted.wireMessage());
        failure.conflicts = conflicted.conflicts();
        return failure.causedBy(failure.conflicts.stream()
                .map(conflict -> new Cause("FieldManagerConflict", conflict.wireField(), conflict.wireMessage()))
                .toList());
    }

    /** Those for which an apply was refused. */
    public List<Conflict> conflicts() {
        return conflicts;
    }

    public int code() {
        return status.path("code").intValue();
    }

    public ObjectNode status() {
        return status;
    }

    public boolean hasReason(String reason) {
        return status.path("reason").asText().equals(reason);
    }

    public ApiException because(String reason) {
        status.put("reason", reason);
        return this;
    }

    /** The answer then has a {@code Retry-After} header. */
    public ApiException retryAfter(int seconds) {
        status.withObjectProperty("details").put("retryAfterSeconds", seconds);
        return this;
    }

    public ApiException about(String group, String kind, String name) {
        JsonNodes.removeIf(
                status.withObjectProperty("details")
                        .put("name", name)
                        .put("group", group)
                        .put("kind", kind),
                ApiException::isBlank);
        return this;
    }

    public ApiException causedBy(List<Cause> causes) {
        ArrayNode listed = status.withObjectProperty("details").putArray("causes");
        causes.forEach(cause -> JsonNodes.removeIf(
                listed.addObject()
                        .put("reason", cause.reason())
                        .put("message", cause.message())
                        .put("field", cause.field()),
                ApiException::isBlank));
        return this;
    }

    private static boolean isBlank(JsonNode value) {
        return value.isTextual() && value.asText().isEmpty();
    }
}
