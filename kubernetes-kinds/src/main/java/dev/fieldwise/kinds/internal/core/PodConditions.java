package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import java.time.Instant;

/** The conditions that the server itself sets in a Pod. */
public final class PodConditions {
    private PodConditions() {}

    public static boolean isReady(JsonNode pod) {
        return JsonNodes.values(pod.at("/status/conditions")).anyMatch(condition -> holds(condition, "Ready"));
    }

    /** Makes a condition true, and gives it. It has no reason or message yet. */
    public static ObjectNode set(ObjectNode pod, String type, Instant now) {
        ArrayNode conditions = pod.withObjectProperty("status").withArrayProperty("conditions");
        ObjectNode condition = Members.maps(conditions).stream()
                .filter(each -> Members.text(each, "type").equals(type))
                .findFirst()
                .orElseGet(conditions::addObject);
        if (!holds(condition, type)) {
            condition.put("lastTransitionTime", Timestamps.print(now));
        }
        return condition
                .retain("lastTransitionTime")
                .put("type", type)
                .put("status", "True")
                .putNull("lastProbeTime");
    }

    private static boolean holds(JsonNode condition, String type) {
        return Members.text(condition, "type").equals(type)
                && Members.text(condition, "status").equals("True");
    }
}
