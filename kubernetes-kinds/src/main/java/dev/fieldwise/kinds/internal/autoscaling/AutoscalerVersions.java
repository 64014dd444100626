package dev.fieldwise.kinds.internal.autoscaling;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Converts a HorizontalPodAutoscaler. Version 1 has fields for CPU use alone, and keeps the rest as JSON in annotations. */
final class AutoscalerVersions {
    static final String PREFIX = "autoscaling.alpha.kubernetes.io/";

    /** For each sort of metric, its fields in version 1, in their order, and the same in version 2. @ is the side. */
    private static final Map<String, List<String>> METRIC_FIELDS = Map.of(
            "object",
                    List.of(
                            "target=describedObject",
                            "metricName=metric/name",
                            "@Value=@/value",
                            "selector=metric/selector",
                            "averageValue=@/averageValue"),
            "pods", List.of("metricName=metric/name", "@AverageValue=@/averageValue", "selector=metric/selector"),
            "resource",
                    List.of("name=name", "@AverageUtilization=@/averageUtilization", "@AverageValue=@/averageValue"),
            "containerResource",
                    List.of(
                            "name=name",
                            "@AverageUtilization=@/averageUtilization",
                            "@AverageValue=@/averageValue",
                            "container=container"),
            "external",
                    List.of(
                            "metricName=metric/name",
                            "metricSelector=metric/selector",
                            "@Value=@/value",
                            "@AverageValue=@/averageValue"));

    /** The order in which the server writes the members of the maps inside these annotations. */
    private static final List<String> MEMBER_ORDER = List.of(
            "scaleUp",
            "scaleDown",
            "stabilizationWindowSeconds",
            "selectPolicy",
            "policies",
            "tolerance",
            "type",
            "value",
            "periodSeconds",
            "status",
            "lastTransitionTime",
            "reason",
            "message",
            "observedGeneration",
            "kind",
            "name",
            "apiVersion",
            "matchLabels",
            "matchExpressions");

    private AutoscalerVersions() {}

    /** Changes a cleaned object in place. What the target version has no field for is left for the caller to drop. */
    static void convert(ObjectNode autoscaler, String apiVersion) {
        ObjectNode annotations = Members.metadata(autoscaler).withObjectProperty("annotations");
        ObjectNode spec = autoscaler.withObjectProperty("spec");
        ObjectNode status = autoscaler.withObjectProperty("status");
        if (apiVersion.equals("autoscaling/v1")) {
            toVersion1(annotations, spec, status);
        } else {
            toVersion2(annotations, spec, status);
        }
    }

    private static void toVersion1(ObjectNode annotations, ObjectNode spec, ObjectNode status) {
        ArrayNode others = spec.arrayNode();
        for (JsonNode metric : spec.path("metrics")) {
            JsonNode cpu = cpuUse(metric, "target");
            Members.putDefault(spec, "targetCPUUtilizationPercentage", cpu);
            if (cpu.isMissingNode()) {
                others.add(oldMetric(metric, "target"));
            }
        }
        ArrayNode current = spec.arrayNode();
        for (JsonNode metric : status.path("currentMetrics")) {
            Members.putDefault(status, "currentCPUUtilizationPercentage", cpuUse(metric, "current"));
            current.add(oldMetric(metric, "current"));
        }
        ObjectNode behavior = JsonValues.shallowCopy(spec.path("behavior"));
        Members.maps(behavior)
                .forEach(rules -> List.of("stabilizationWindowSeconds", "tolerance")
                        .forEach(name -> rules.putIfAbsent(name, NullNode.getInstance())));
        putJson(annotations, "metrics", others);
        putJson(annotations, "current-metrics", current);
        putJson(annotations, "behavior", respelled(behavior, true));
        putJson(annotations, "conditions", respelled(status.path("conditions"), false));
    }

    private static void putJson(ObjectNode annotations, String name, JsonNode value) {
        if (!value.isEmpty()) {
            annotations.put(PREFIX + name, value.toString());
        }
    }

    private static void toVersion2(ObjectNode annotations, ObjectNode spec, ObjectNode status) {
        ArrayNode metrics = spec.putArray("metrics");
        take(annotations, "metrics").forEach(metric -> metrics.add(newMetric(metric, "target")));
        if (spec.has("targetCPUUtilizationPercentage")) {
            metrics.add(cpuMetric(spec.get("targetCPUUtilizationPercentage"), "target"));
        }
        take(annotations, "current-metrics")
                .forEach(metric -> status.withArrayProperty("currentMetrics").add(newMetric(metric, "current")));
        if (status.has("currentCPUUtilizationPercentage") && !status.has("currentMetrics")) {
            status.putArray("currentMetrics").add(cpuMetric(status.get("currentCPUUtilizationPercentage"), "current"));
        }
        Members.putDefault(spec, "behavior", respelled(take(annotations, "behavior"), false));
        Members.putDefault(status, "conditions", take(annotations, "conditions"));
    }

    private static JsonNode cpuUse(JsonNode metric, String side) {
        return metric.at("/resource/name").asText().equals("cpu")
                ? metric.at("/resource/" + side + "/averageUtilization")
                : MissingNode.getInstance();
    }

    private static JsonNode cpuMetric(JsonNode percent, String side) {
        ObjectNode old = JsonNodeFactory.instance.objectNode().put("type", "Resource");
        old.putObject("resource").put("name", "cpu").set(side + "AverageUtilization", percent);
        return newMetric(old, side);
    }

    private static ObjectNode oldMetric(JsonNode metric, String side) {
        ObjectNode old = JsonNodeFactory.instance.objectNode().set("type", metric.path("type"));
        forEachField(metric, side, (sort, oldName, place) -> {
            // Version 1 always writes these quantities.
            boolean always = (sort.equals("object") && oldName.equals(side + "Value"))
                    || (oldName.equals("currentAverageValue") && !sort.equals("external"))
                    || (sort.equals("external") && oldName.equals("currentValue"));
            JsonNode value = metric.at(place);
            Members.putDefault(
                    old.withObjectProperty(sort),
                    oldName,
                    always && value.isMissingNode() ? TextNode.valueOf("0") : respelled(value, false));
        });
        return old;
    }

    private static ObjectNode newMetric(JsonNode old, String side) {
        ObjectNode metric = JsonNodeFactory.instance.objectNode().put("type", Members.text(old, "type"));
        forEachField(
                old,
                side,
                (sort, oldName, place) -> Members.putDefault(
                        metric.withObject(place.head()),
                        place.last().getMatchingProperty(),
                        old.path(sort).path(oldName)));
        for (JsonNode source : metric) {
            if (source.get("target") instanceof ObjectNode target) {
                boolean average = target.has("averageValue") && !(metric.has("external") && target.has("value"));
                target.put(
                        "type", target.has("averageUtilization") ? "Utilization" : average ? "AverageValue" : "Value");
            }
        }
        return metric;
    }

    private static void forEachField(JsonNode metric, String side, FieldAction action) {
        METRIC_FIELDS.forEach((sort, fields) -> {
            for (String pair : metric.path(sort).isObject() ? fields : List.<String>of()) {
                String[] names = pair.replace("@", side).split("=", 2);
                action.on(sort, names[0], JsonPointer.compile("/" + sort + "/" + names[1]));
            }
        });
    }

    /** A copy in the server's order. It writes the behavior with a capital at the start of each name. */
    private static JsonNode respelled(JsonNode value, boolean capitals) {
        if (value.isArray()) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(JsonNodes.values(value)
                            .map(item -> respelled(item, capitals))
                            .toList());
        }
        ObjectNode map = JsonNodeFactory.instance.objectNode();
        JsonValues.sortedNames(value).stream()
                .sorted(Comparator.comparingInt(MEMBER_ORDER::indexOf))
                .forEach(name -> {
                    String known = MEMBER_ORDER.stream()
                            .filter(name::equalsIgnoreCase)
                            .findAny()
                            .orElse(name);
                    map.set(
                            capitals ? known.substring(0, 1).toUpperCase(Locale.ROOT) + known.substring(1) : known,
                            known.equals("matchLabels") ? value.path(name) : respelled(value.path(name), capitals));
                });
        return value.isObject() ? map : value;
    }

    /** Removes an annotation, and gives its JSON. Like the server, it ignores one that is not JSON. */
    private static JsonNode take(ObjectNode annotations, String name) {
        JsonNode text = annotations.remove(PREFIX + name);
        try {
            return text == null ? MissingNode.getInstance() : JsonText.parse(text.asText());
        } catch (IllegalArgumentException notJson) {
            return MissingNode.getInstance();
        }
    }

    private interface FieldAction {
        void on(String sort, String oldName, JsonPointer place);
    }
}
