package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.schema.InvalidSchemaException;
import dev.fieldwise.schema.Schemas;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a CRD that the handler has let through the status that clients wait for, unless it could not be served. */
final class CrdAcceptance {
    private static final String INVALID = "FieldValueInvalid";

    private CrdAcceptance() {}

    static void accept(ObjectNode crd, @Nullable JsonNode old, Address at, Schemas schemas) {
        JsonNode spec = crd.path("spec");
        String group = spec.path("group").asText();
        String plural = spec.at("/names/plural").asText();
        if (schemas.kinds().stream()
                .anyMatch(kind -> kind.group().equals(group) && kind.plural().equals(plural))) {
            throw at.invalid(List.of(new Cause(INVALID, "spec.names.plural", "the server has this resource already")));
        }
        // The kind's strategy refuses all of the rest, but its faults may be only warnings.
        if (plural.contains(".") || !at.name().equals(plural + "." + group) || strandsObjects(crd, old)) {
            throw at.invalid(List.of(new Cause(
                    INVALID,
                    "spec",
                    "to be served, a CRD must be named after its plural and group, and keep its scope and kind")));
        }
        requireLoadable(crd, at, schemas);
        ObjectNode status = crd.withObjectProperty("status")
                .set("acceptedNames", spec.path("names").deepCopy());
        if (status.path("conditions").isEmpty()) {
            ArrayNode conditions = status.putArray("conditions");
            JsonNode since = crd.at("/metadata/creationTimestamp");
            conditions.add(condition("NamesAccepted", "NoConflicts", "no conflicts found", since));
            conditions.add(
                    condition("Established", "InitialNamesAccepted", "the initial names have been accepted", since));
        }
    }

    private static boolean strandsObjects(JsonNode crd, @Nullable JsonNode old) {
        return old != null
                && !Stream.of("/spec/scope", "/spec/names/kind")
                        .allMatch(fixed -> old.at(fixed).equals(crd.at(fixed)));
    }

    private static void requireLoadable(JsonNode crd, Address at, Schemas schemas) {
        try {
            schemas.with(crd);
        } catch (InvalidSchemaException e) {
            throw at.invalid(e.faults().stream()
                    .map(fault -> new Cause(
                            INVALID,
                            Topology.opaque()
                                    .pathOf(crd, fault.place())
                                    .toString()
                                    .substring(1),
                            fault.message()))
                    .toList());
        }
    }

    private static JsonNode condition(String type, String reason, String message, JsonNode since) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("type", type)
                .put("status", "True")
                .put("reason", reason)
                .put("message", message)
                .set("lastTransitionTime", since);
    }
}
