package dev.fieldwise.handler.internal.builtin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Finding;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.typed.RecordType;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The invalid objects that valid configs can merge into: one with both of two alternatives, or short of a required field. */
final class Leftovers {
    private static final List<String> HANDLERS = List.of("exec", "httpGet", "tcpSocket", "grpc", "sleep");

    private Leftovers() {}

    static void check(RecordType type, Revision revision, Place root) {
        List<Finding> found = findings(type, revision.object());
        if (!found.isEmpty()) {
            // What is wrong with the live object too has evidently been allowed, or is no fault of this write.
            List<Finding> known = findings(type, revision.before());
            found.stream().filter(finding -> !known.contains(finding)).forEach(root::adopt);
        }
    }

    private static List<Finding> findings(RecordType type, JsonNode object) {
        Place root = Place.root();
        type.visitRecords(JsonValues.shallowCopy(object).without("status"), root, Leftovers::checkRecord);
        return object.isMissingNode() ? List.of() : root.findings();
    }

    private static void checkRecord(RecordType type, ObjectNode record, Place place) {
        for (RecordType.Field field : type.requiredFields()) {
            require(record, field.name(), place);
        }
        switch (type.name()) {
            case "core.v1.Probe", "core.v1.LifecycleHandler" -> exactlyOne("handler", record, HANDLERS, place);
            case "core.v1.Volume" ->
                exactlyOne(
                        "source",
                        record,
                        type.fields().keySet().stream()
                                .filter(name -> !name.equals("name"))
                                .toList(),
                        place);
            case "core.v1.EnvVarSource" ->
                exactlyOne("source", record, type.fields().keySet(), place);
            case "core.v1.EnvFromSource" -> exactlyOne("source", record, List.of("configMapRef", "secretRef"), place);
            case "networking.v1.IngressBackend" -> exactlyOne("backend", record, List.of("service", "resource"), place);
            case "core.v1.EnvVar" -> atMostOne(record, List.of("value", "valueFrom"), place);
            case "networking.v1.ServiceBackendPort" -> atMostOne(record, List.of("name", "number"), place);
            case "policy.v1.PodDisruptionBudgetSpec" ->
                atMostOne(record, List.of("minAvailable", "maxUnavailable"), place);
            case "apps.v1.DeploymentStrategy" -> noRollingUpdateFor("Recreate", record, place);
            case "apps.v1.StatefulSetUpdateStrategy" -> noRollingUpdateFor("OnDelete", record, place);
            case "core.v1.EndpointSubset" -> namedIfSeveral(record.path("ports"), place.member("ports"));
            case "core.v1.ServiceSpec" -> {
                namedIfSeveral(record.path("ports"), place.member("ports"));
                if (!Members.text(record, "type").equals("ExternalName")
                        && !Members.text(record, "clusterIP").equals("None")) {
                    require(record, "ports", place);
                }
            }
            default -> {}
        }
    }

    private static void require(JsonNode record, String field, Place place) {
        JsonNode value = record.path(field);
        if (!value.isObject()
                && value.isEmpty()
                && (value.isNumber() ? value.longValue() == 0 : value.asText("").isEmpty())) {
            place.member(field).reportRequired(place);
        }
    }

    private static void exactlyOne(String what, JsonNode record, Collection<String> alternatives, Place place) {
        if (alternatives.stream().noneMatch(record::has)) {
            place.report(Finding.Sort.REQUIRED, "a " + what + " is required", place);
        }
        atMostOne(record, alternatives, place);
    }

    private static void atMostOne(JsonNode record, Collection<String> alternatives, Place place) {
        List<String> present = alternatives.stream().filter(record::has).toList();
        if (present.size() > 1) {
            place.report(
                    Finding.Sort.FORBIDDEN,
                    "only one of " + String.join(" and ", present) + " may be set",
                    present.stream().map(place::member).toArray(Place[]::new));
        }
    }

    private static void noRollingUpdateFor(String type, JsonNode strategy, Place place) {
        if (Members.text(strategy, "type").equals(type) && strategy.has("rollingUpdate")) {
            place.member("rollingUpdate")
                    .report(
                            Finding.Sort.FORBIDDEN,
                            "may not be set when the type is " + type,
                            place.member("rollingUpdate"));
        }
    }

    private static void namedIfSeveral(JsonNode ports, Place place) {
        Map<String, Integer> firstOfName = new HashMap<>();
        for (int index = 0; index < ports.size() && ports.size() > 1; index++) {
            String name = Members.text(ports.path(index), "name");
            Integer twin = firstOfName.putIfAbsent(name, index);
            if (name.isEmpty()) {
                place.item(index)
                        .member("name")
                        .report(Finding.Sort.REQUIRED, "each of several ports needs a name", place.item(index));
            } else if (twin != null) {
                place.item(index)
                        .member("name")
                        .report(
                                Finding.Sort.DUPLICATE,
                                "another port has this name",
                                place.item(twin),
                                place.item(index));
            }
        }
    }
}
