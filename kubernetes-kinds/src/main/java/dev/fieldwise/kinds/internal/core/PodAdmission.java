package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.common.ResourceLists;
import dev.fieldwise.kinds.internal.pod.PodAnnotations;
import dev.fieldwise.kinds.internal.pod.PodDefaults;
import dev.fieldwise.kinds.internal.pod.PodLevelDefaults;
import dev.fieldwise.kinds.internal.scheduling.PriorityClasses;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.types.Quantity;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a stock cluster's admission, and then its storage, add to a Pod. */
final class PodAdmission {

    /** Before, a profile in a field was copied to the container's annotation. */
    private static final Feature APP_ARMOR_BY_FIELD_ALONE = Feature.since(34);

    /** Before, a Pod's own resources decided its QoS class even with no request or limit in them. */
    private static final Feature EMPTY_RESOURCES_HAVE_NO_CLASS = Feature.since(37);

    private PodAdmission() {}

    static void prepare(PendingWrite write, Features features) {
        ObjectNode pod = write.object().withObjectProperty("spec");
        PodDefaults.tolerateLostNodes(pod);
        if (!write.isCreation()) {
            List.of("priority", "preemptionPolicy")
                    .forEach(field -> Members.putDefault(
                            pod, field, write.before().path("spec").path(field)));
            if (features.has(FeatureGate.POD_LEVEL_RESOURCES_FIX_DEFAULTING) && !pod.has("resources")) {
                Members.copy("resources", write.before().path("spec"), pod);
            }
            return;
        }
        PodLevelDefaults.fillAfterAdmission(pod, features);
        String className = Members.text(pod, "priorityClassName");
        Long priority = className.isEmpty() ? Long.valueOf(0) : PriorityClasses.SYSTEM.get(className);
        if (priority != null) {
            pod.put("priority", priority.intValue()).put("preemptionPolicy", "PreemptLowerPriority");
        }
        ObjectNode status = write.object()
                .putObject("status")
                .put("phase", "Pending")
                .put("qosClass", qualityOfService(pod, features));
        if (pod.has("schedulingGates")) {
            status.putArray("conditions")
                    .addObject()
                    .put("type", "PodScheduled")
                    .put("status", "False")
                    .put("reason", "SchedulingGated")
                    .put("message", "Scheduling is blocked due to non-empty scheduling gates")
                    .put("lastTransitionTime", Timestamps.print(write.now()));
        }
        JsonNode labels = write.metadata().path("labels");
        for (JsonNode term : pod.path("affinity").findParents("labelSelector")) {
            selectByOwnLabels(term, "matchLabelKeys", "In", labels);
            selectByOwnLabels(term, "mismatchLabelKeys", "NotIn", labels);
        }
        if (features.has(FeatureGate.MATCH_LABEL_KEYS_IN_POD_TOPOLOGY_SPREAD_SELECTOR_MERGE)) {
            pod.path("topologySpreadConstraints")
                    .forEach(constraint -> selectByOwnLabels(constraint, "matchLabelKeys", "In", labels));
        }
        boolean isForWindows = pod.at("/os/name").asText().equals("windows");
        for (ObjectNode container : isForWindows ? List.<ObjectNode>of() : PodDefaults.containers(pod)) {
            if (!features.has(APP_ARMOR_BY_FIELD_ALONE)) {
                annotateAppArmor(container, pod, write.metadata());
            }
            adoptAppArmorAnnotation(container, pod, write.metadata().path("annotations"));
        }
    }

    static String qualityOfService(JsonNode pod, Features features) {
        boolean isWhole =
                features.has(EMPTY_RESOURCES_HAVE_NO_CLASS) ? PodLevelDefaults.hasAmounts(pod) : pod.has("resources");
        boolean asks = false;
        boolean guaranteed = true;
        for (JsonNode holder : isWhole ? List.of(pod) : PodDefaults.containers(pod)) {
            for (String resource : PodDefaults.COMPUTE) {
                BigDecimal request = valueOf(ResourceLists.amount(holder, "requests", resource));
                BigDecimal limit = valueOf(ResourceLists.amount(holder, "limits", resource));
                asks |= request.signum() > 0 || limit.signum() > 0;
                guaranteed &= limit.signum() > 0 && limit.compareTo(request) == 0;
            }
        }
        return !asks ? "BestEffort" : guaranteed ? "Guaranteed" : "Burstable";
    }

    private static BigDecimal valueOf(@Nullable Quantity amount) {
        return amount == null ? BigDecimal.ZERO : amount.value();
    }

    private static void selectByOwnLabels(JsonNode term, String keys, String operator, JsonNode labels) {
        for (String key : Members.texts(term.path(keys))) {
            if (labels.has(key) && term.get("labelSelector") instanceof ObjectNode selector) {
                selector.withArrayProperty("matchExpressions")
                        .addObject()
                        .put("key", key)
                        .put("operator", operator)
                        .putArray("values")
                        .add(labels.get(key));
            }
        }
    }

    private static void annotateAppArmor(JsonNode container, JsonNode pod, ObjectNode metadata) {
        JsonNode own = container.at("/securityContext/appArmorProfile");
        JsonNode profile = own.isObject() ? own : pod.at("/securityContext/appArmorProfile");
        String name = switch (Members.text(profile, "type")) {
            case "Unconfined" -> "unconfined";
            case "RuntimeDefault" -> "runtime/default";
            case "Localhost" ->
                profile.has("localhostProfile") ? "localhost/" + Members.text(profile, "localhostProfile") : "";
            default -> "";
        };
        String key = PodAnnotations.APP_ARMOR + Members.text(container, "name");
        if (!name.isEmpty() && !metadata.path("annotations").has(key)) {
            metadata.withObjectProperty("annotations").put(key, name);
        }
    }

    private static void adoptAppArmorAnnotation(ObjectNode container, JsonNode pod, JsonNode annotations) {
        String name = Members.text(annotations, PodAnnotations.APP_ARMOR + Members.text(container, "name"));
        ObjectNode profile = container.objectNode();
        if (name.startsWith("localhost/")) {
            profile.put("type", "Localhost").put("localhostProfile", name.substring("localhost/".length()));
        } else if (name.equals("runtime/default") || name.equals("unconfined")) {
            profile.put("type", name.equals("unconfined") ? "Unconfined" : "RuntimeDefault");
        }
        if (!profile.isEmpty() && !profile.equals(pod.at("/securityContext/appArmorProfile"))) {
            Members.putDefault(container.withObjectProperty("securityContext"), "appArmorProfile", profile);
        }
    }
}
