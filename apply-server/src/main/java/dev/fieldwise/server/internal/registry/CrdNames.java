package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which of its names a CRD gets. In a group, the first to ask for a name has it, and a CRD is served once it has had all of its own. */
public final class CrdNames {
    private static final List<String> FIELDS = List.of("plural", "singular", "shortNames", "kind", "listKind");
    private static final String ACCEPTED = "NamesAccepted";
    private static final String ESTABLISHED = "Established";

    private CrdNames() {}

    /** What a CRD's accepted names keep others from having. */
    public static Set<String> heldBy(JsonNode crd) {
        return FIELDS.stream()
                .flatMap(field -> claims(crd, field, crd.at("/status/acceptedNames")))
                .collect(Collectors.toSet());
    }

    public static boolean hasAll(JsonNode crd) {
        return crd.at("/spec/names").equals(crd.at("/status/acceptedNames"));
    }

    /** An earlier version let clients write any condition, and served the CRD all the same. */
    public static boolean isServed(JsonNode crd) {
        return hasAll(crd) || !statusOf(crd, ESTABLISHED).equals("False");
    }

    /** The CRD as it is served, which is by the names that it has been given. */
    static JsonNode asAccepted(ObjectNode crd) {
        JsonNode accepted = crd.at("/status/acceptedNames");
        return hasAll(crd)
                        || !accepted.path("kind").equals(crd.at("/spec/names/kind"))
                        || !accepted.path("plural").equals(crd.at("/spec/names/plural"))
                ? crd
                : JsonValues.shallowCopy(crd)
                        .set("spec", JsonValues.shallowCopy(crd.path("spec")).set("names", accepted));
    }

    /** Gives it each name that is not taken, and the conditions that tell of it. */
    public static void accept(ObjectNode crd, Set<String> taken, Instant now) {
        JsonNode wanted = crd.at("/spec/names");
        Set<String> held = heldBy(crd);
        ObjectNode accepted = crd.withObject("/status/acceptedNames");
        String conflict = "";
        for (String field : FIELDS) {
            if (claims(crd, field, wanted).anyMatch(name -> taken.contains(name) && !held.contains(name))) {
                conflict = field;
            } else {
                Members.copy(field, wanted.deepCopy(), accepted);
            }
        }
        Members.copy("categories", wanted.deepCopy(), accepted);
        if (conflict.isEmpty()) {
            setCondition(crd, ACCEPTED, "True", "NoConflicts", "no conflicts found", now);
        } else {
            String reason = Character.toUpperCase(conflict.charAt(0)) + conflict.substring(1) + "Conflict";
            setCondition(crd, ACCEPTED, "False", reason, "spec.names." + conflict + " is already in use", now);
        }
        if (conflict.isEmpty() || statusOf(crd, ESTABLISHED).equals("True")) {
            setCondition(crd, ESTABLISHED, "True", "InitialNamesAccepted", "the initial names have been accepted", now);
        } else {
            setCondition(crd, ESTABLISHED, "False", "NotAccepted", "not all names are accepted", now);
        }
    }

    /** The names of kinds do not compete with those of resources. */
    private static Stream<String> claims(JsonNode crd, String field, JsonNode names) {
        String scope = crd.at("/spec/group").asText()
                + (field.equals("kind") || field.equals("listKind") ? " kind " : " resource ");
        JsonNode value = names.path(field);
        return (value.isArray() ? JsonNodes.values(value) : Stream.of(value))
                .map(name -> name.asText(""))
                .filter(name -> !name.isEmpty())
                .map(name -> scope + name);
    }

    public static void setCondition(
            ObjectNode crd, String type, String status, String reason, String message, Instant now) {
        ObjectNode condition = find(crd, type)
                .orElseGet(() -> crd.withArray("/status/conditions").addObject().put("type", type));
        if (!Members.text(condition, "status").equals(status)) {
            condition.put("status", status).put("lastTransitionTime", Timestamps.print(now));
        }
        condition.put("reason", reason).put("message", message);
    }

    private static String statusOf(JsonNode crd, String type) {
        return find(crd, type)
                .map(condition -> Members.text(condition, "status"))
                .orElse("");
    }

    private static Optional<ObjectNode> find(JsonNode crd, String type) {
        return Members.maps(crd.at("/status/conditions")).stream()
                .filter(condition -> Members.text(condition, "type").equals(type))
                .findFirst();
    }
}
