package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.common.ResourceLists;
import dev.fieldwise.kinds.internal.pod.PodAnnotations;
import dev.fieldwise.kinds.internal.pod.PodDefaults;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.types.Quantity;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a stock cluster's admission, and then its storage, add to a Pod. */
final class PodAdmission {
    private static final Map<String, Integer> STOCK_PRIORITIES =
            Map.of("", 0, "system-cluster-critical", 2_000_000_000, "system-node-critical", 2_000_001_000);

    private PodAdmission() {}

    static void prepare(PendingWrite write) {
        ObjectNode pod = write.object().withObjectProperty("spec");
        tolerate(pod, "node.kubernetes.io/not-ready");
        tolerate(pod, "node.kubernetes.io/unreachable");
        if (!write.isCreation()) {
            List.of("priority", "preemptionPolicy")
                    .forEach(field -> Members.putDefault(
                            pod, field, write.before().path("spec").path(field)));
            return;
        }
        Integer priority = STOCK_PRIORITIES.get(Members.text(pod, "priorityClassName"));
        if (priority != null) {
            pod.put("priority", priority).put("preemptionPolicy", "PreemptLowerPriority");
        }
        ObjectNode status =
                write.object().putObject("status").put("phase", "Pending").put("qosClass", qualityOfService(pod));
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
        pod.path("topologySpreadConstraints")
                .forEach(constraint -> selectByOwnLabels(constraint, "matchLabelKeys", "In", labels));
        PodDefaults.containers(pod)
                .forEach(container ->
                        adoptAppArmorAnnotation(container, pod, write.metadata().path("annotations")));
    }

    private static void tolerate(ObjectNode pod, String taint) {
        boolean tolerated = JsonNodes.values(pod.path("tolerations"))
                .anyMatch(toleration -> List.of("", taint).contains(Members.text(toleration, "key"))
                        && List.of("", "NoExecute").contains(Members.text(toleration, "effect")));
        if (!tolerated) {
            pod.withArrayProperty("tolerations")
                    .addObject()
                    .put("key", taint)
                    .put("operator", "Exists")
                    .put("effect", "NoExecute")
                    .put("tolerationSeconds", 300);
        }
    }

    static String qualityOfService(JsonNode pod) {
        boolean asks = false;
        boolean guaranteed = true;
        for (JsonNode holder : pod.has("resources") ? List.of(pod) : PodDefaults.containers(pod)) {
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
