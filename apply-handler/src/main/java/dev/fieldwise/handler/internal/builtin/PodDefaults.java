package dev.fieldwise.handler.internal.builtin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.internal.check.Members;
import java.util.List;
import java.util.stream.Stream;

/** The defaults that a Pod gets and a pod template does not. */
final class PodDefaults {
    static final List<String> COMPUTE = List.of("cpu", "memory");

    private PodDefaults() {}

    static void fill(ObjectNode pod) {
        for (ObjectNode container : containers(pod)) {
            Resources.fillMissing(
                    container.withObjectProperty("resources"), "requests", container.at("/resources/limits"));
            if (pod.path("hostNetwork").booleanValue()) {
                Members.maps(container.path("ports"))
                        .forEach(port -> Members.putDefault(port, "hostPort", port.path("containerPort")));
            }
        }
        if (pod.get("resources") instanceof ObjectNode whole && whole.has("limits")) {
            for (String resource : COMPUTE) {
                JsonNode request = Resources.peak(pod, "requests", resource)
                        .<JsonNode>map(peak -> TextNode.valueOf(peak.toString()))
                        .orElse(whole.path("limits").path(resource));
                if (!request.isMissingNode()) {
                    Members.putDefault(whole.withObjectProperty("requests"), resource, request);
                }
            }
        }
        if (pod.path("terminationGracePeriodSeconds").longValue() < 0) {
            pod.put("terminationGracePeriodSeconds", 1);
        }
    }

    /** {@code podIP} is the first of {@code podIPs}, and wins if the two disagree. */
    static void aliasAddresses(ObjectNode status) {
        Members.putDefault(status, "podIP", status.at("/podIPs/0/ip"));
        if (status.has("podIP") && !status.path("podIP").equals(status.at("/podIPs/0/ip"))) {
            status.putArray("podIPs").addObject().set("ip", status.get("podIP"));
        }
    }

    static List<ObjectNode> containers(JsonNode pod) {
        return Stream.of("initContainers", "containers")
                .flatMap(list -> Members.maps(pod.path(list)).stream())
                .toList();
    }
}
