package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.schema.InvalidSchemaException;
import dev.fieldwise.schema.Schemas;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses a CRD that could not be served, and gives any other the status that clients wait for. */
final class CrdAcceptance {
    private static final String INVALID = "FieldValueInvalid";

    private CrdAcceptance() {}

    static void accept(ObjectNode crd, @Nullable JsonNode old, Address at, Schemas schemas) {
        JsonNode spec = crd.path("spec");
        String group = spec.path("group").asText();
        List<Cause> causes = new ArrayList<>();
        if (!at.name().equals(spec.at("/names/plural").asText() + "." + group)
                || spec.at("/names/plural").asText().contains(".")) {
            causes.add(new Cause(INVALID, "metadata.name", "must be spec.names.plural+\".\"+spec.group"));
        }
        if (!group.contains(".")) {
            causes.add(new Cause(INVALID, "spec.group", "should be a domain with at least one dot"));
        }
        if (schemas.kinds().stream()
                .anyMatch(kind -> kind.group().equals(group)
                        && kind.plural().equals(spec.at("/names/plural").asText()))) {
            causes.add(new Cause(INVALID, "spec.names.plural", "the server has this resource already"));
        }
        if (spec.path("versions")
                        .valueStream()
                        .filter(version -> version.path("storage").asBoolean())
                        .count()
                != 1) {
            causes.add(new Cause(INVALID, "spec.versions", "must have exactly one version marked as storage version"));
        }
        List<String> versions = spec.path("versions")
                .valueStream()
                .map(version -> version.path("name").asText())
                .toList();
        if (!versions.stream().allMatch(name -> name.matches("[a-z]([-a-z0-9]*[a-z0-9])?"))) {
            causes.add(new Cause(INVALID, "spec.versions", "each name must be a DNS label"));
        }
        if (!crd.at("/status/storedVersions").valueStream().allMatch(stored -> versions.contains(stored.asText()))) {
            causes.add(new Cause(INVALID, "status.storedVersions", "each must appear in spec.versions"));
        }
        for (String fixed : List.of("/scope", "/names/kind")) {
            if (old != null && !old.path("spec").at(fixed).equals(spec.at(fixed))) {
                causes.add(new Cause(INVALID, "spec" + fixed.replace('/', '.'), "field is immutable"));
            }
        }
        try {
            schemas.with(crd);
        } catch (InvalidSchemaException e) {
            e.faults()
                    .forEach(fault -> causes.add(new Cause(
                            INVALID,
                            Topology.opaque()
                                    .pathOf(crd, fault.place())
                                    .toString()
                                    .substring(1),
                            fault.message())));
        }
        if (!causes.isEmpty()) {
            throw at.invalid(causes);
        }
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
