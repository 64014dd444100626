package dev.fieldwise.admission.internal.quota;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import java.util.List;
import java.util.stream.Stream;

/** Which objects the scopes of a quota take in. */
final class Scopes {
    private static final List<String> CLASS_FIELDS = List.of(
            "/spec/volumeAttributesClassName",
            "/status/currentVolumeAttributesClassName",
            "/status/modifyVolumeStatus/targetVolumeAttributesClassName");

    private Scopes() {}

    static boolean include(JsonNode quotaSpec, String resource, JsonNode object) {
        return JsonNodes.values(quotaSpec.path("scopes"))
                        .allMatch(scope -> includes(scope.asText(), "Exists", List.of(), resource, object))
                && JsonNodes.values(quotaSpec.at("/scopeSelector/matchExpressions"))
                        .allMatch(term -> includes(
                                Members.text(term, "scopeName"),
                                Members.text(term, "operator"),
                                Members.texts(term.path("values")),
                                resource,
                                object));
    }

    private static boolean includes(
            String scope, String operator, List<String> values, String resource, JsonNode object) {
        if (!resource.equals(scope.equals("VolumeAttributesClass") ? QuotaUsage.CLAIMS : QuotaUsage.PODS)) {
            return false;
        }
        boolean isWanted = !scope.startsWith("Not");
        return switch (scope) {
            case "Terminating", "NotTerminating" -> isTerminating(object) == isWanted;
            case "BestEffort", "NotBestEffort" ->
                object.at("/status/qosClass").asText().equals("BestEffort") == isWanted;
            case "CrossNamespacePodAffinity" ->
                Stream.of("namespaces", "namespaceSelector")
                        .anyMatch(field -> object.at("/spec/affinity").findValue(field) != null);
            case "PriorityClass" -> selects(operator, values, object, List.of("/spec/priorityClassName"));
            case "VolumeAttributesClass" -> selects(operator, values, object, CLASS_FIELDS);
            default -> false;
        };
    }

    static boolean isTerminating(JsonNode pod) {
        return pod.path("spec").has("activeDeadlineSeconds");
    }

    /** Whether one of the classes that the object names, or its having none, meets a term. */
    private static boolean selects(String operator, List<String> values, JsonNode object, List<String> fields) {
        List<String> classes = fields.stream()
                .map(field -> object.at(field).asText())
                .filter(name -> !name.isEmpty())
                .toList();
        return switch (operator) {
            case "In" -> classes.stream().anyMatch(values::contains);
            case "NotIn" -> classes.isEmpty() || !values.containsAll(classes);
            default -> classes.isEmpty() != operator.equals("Exists");
        };
    }
}
