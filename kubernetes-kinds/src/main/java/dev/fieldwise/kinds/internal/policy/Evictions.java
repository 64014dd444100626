package dev.fieldwise.kinds.internal.policy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.core.PodConditions;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.selectors.Selector;
import java.time.Instant;
import java.util.List;

/** What Kubernetes does to an Eviction. It has no rules of its own: all depends on the Pod and its budgets. */
public final class Evictions implements Strategy {
    /** Evicting a Pod that does not run disrupts nothing. */
    public static boolean ignoresBudgets(JsonNode pod) {
        return pod.path("metadata").has("deletionTimestamp")
                || List.of("Pending", "Succeeded", "Failed").contains(Members.text(pod.path("status"), "phase"));
    }

    /** A budget with no selector covers no Pod, and one with an empty selector covers all. */
    public static boolean covers(JsonNode budget, JsonNode pod) {
        return budget.at("/spec/selector").isObject()
                && Selector.of(budget.at("/spec/selector")).test(pod);
    }

    /** Whether the Pod may go without using up a disruption. */
    public static boolean isFree(JsonNode budget, JsonNode pod) {
        long desired = budget.at("/status/desiredHealthy").asLong();
        return !PodConditions.isReady(pod)
                && (budget.at("/spec/unhealthyPodEvictionPolicy").asText().equals("AlwaysAllow")
                        || (desired > 0 && budget.at("/status/currentHealthy").asLong() >= desired));
    }

    /** Takes one of the disruptions that the budget allows. */
    public static void charge(ObjectNode budget, String pod, Instant now) {
        ObjectNode status = budget.withObjectProperty("status");
        int left = status.path("disruptionsAllowed").asInt() - 1;
        status.put("disruptionsAllowed", left)
                .withObjectProperty("disruptedPods")
                .put(pod, Timestamps.print(now));
        if (left > 0) {
            return;
        }
        ArrayNode conditions = status.withArrayProperty("conditions");
        ObjectNode condition = Members.maps(conditions).stream()
                .filter(each -> Members.text(each, "type").equals("DisruptionAllowed"))
                .findFirst()
                .orElseGet(conditions::addObject);
        if (!Members.text(condition, "status").equals("False")) {
            condition.put("lastTransitionTime", Timestamps.print(now));
        }
        condition
                .put("type", "DisruptionAllowed")
                .put("status", "False")
                .put("reason", "InsufficientPods")
                .put("message", "");
        Members.copy("observedGeneration", status, condition);
    }

    public static void markAsTarget(ObjectNode pod, Instant now) {
        PodConditions.set(pod, "DisruptionTarget", now)
                .put("reason", "EvictionByEvictionAPI")
                .put("message", "Eviction API: evicting");
    }
}
