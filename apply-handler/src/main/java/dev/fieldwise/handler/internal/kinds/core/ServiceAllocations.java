package dev.fieldwise.handler.internal.kinds.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.rules.Draft;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** A Service's defaults, and what becomes of its allocated values. The cluster is taken to be IPv4 only. */
final class ServiceAllocations {
    private static final int AFFINITY_SECONDS = 3 * 60 * 60;

    private ServiceAllocations() {}

    static void fillDefaults(Draft service) {
        Draft spec = service.part("spec");
        if (spec.is("sessionAffinity", "None")) {
            spec.record().remove("sessionAffinityConfig");
        } else if (spec.is("sessionAffinity", "ClientIP")) {
            Members.putDefault(
                    spec.record().withObject("/sessionAffinityConfig/clientIP"),
                    "timeoutSeconds",
                    IntNode.valueOf(AFFINITY_SECONDS));
        }
        for (ObjectNode port : Members.maps(spec.record().path("ports"))) {
            if (port.path("targetPort").equals(IntNode.valueOf(0))
                    || port.path("targetPort").asText().isEmpty()) {
                port.set("targetPort", port.get("port"));
            }
        }
        if (isReachableFromOutside(spec.record())) {
            spec.fill("externalTrafficPolicy", "Cluster");
        }
        if (!spec.is("type", "ExternalName")) {
            spec.fill("internalTrafficPolicy");
        }
        if (spec.is("type", "LoadBalancer")) {
            spec.fill("allocateLoadBalancerNodePorts", BooleanNode.TRUE);
            Members.maps(service.record().at("/status/loadBalancer/ingress")).stream()
                    .filter(ingress -> ingress.has("ip"))
                    .forEach(ingress -> Members.putDefault(ingress, "ipMode", "VIP"));
        }
    }

    static void prepare(Revision revision) {
        ObjectNode spec = revision.object().withObjectProperty("spec");
        JsonNode old = revision.before().path("spec");
        if (!revision.isCreation()) {
            keepAllocations(spec, old);
            dropWhatTheTypeRulesOut(spec, old);
        }
        if (isType(old, "LoadBalancer") && !isType(spec, "LoadBalancer")) {
            revision.object().withObjectProperty("status").putObject("loadBalancer");
        }
        if (isType(spec, "ExternalName")) {
            spec.remove("internalTrafficPolicy");
            return;
        }
        if (spec.has("clusterIP")) {
            Members.putDefault(spec, "clusterIPs", spec.arrayNode().add(spec.get("clusterIP")));
        }
        // Nothing has to be allocated for a headless Service without a selector, so it has both families.
        boolean free = Members.text(spec, "clusterIP").equals("None") && !spec.has("selector");
        Members.putDefault(spec, "ipFamilyPolicy", old.path("ipFamilyPolicy"));
        Members.putDefault(spec, "ipFamilyPolicy", free ? "RequireDualStack" : "SingleStack");
        Members.putDefault(spec, "ipFamilies", old.path("ipFamilies"));
        Members.putDefault(spec, "ipFamilies", spec.arrayNode().add("IPv4"));
        if (Members.text(spec, "ipFamilyPolicy").equals("SingleStack")) {
            List.of("ipFamilies", "clusterIPs").stream()
                    .filter(list -> spec.path(list).equals(old.path(list)))
                    .forEach(list -> {
                        if (spec.get(list) instanceof ArrayNode both) {
                            both.remove(1);
                        }
                    });
        } else if (free) {
            List.of("IPv4", "IPv6").forEach(family -> Members.include(spec, "ipFamilies", family));
        }
    }

    private static void keepAllocations(ObjectNode spec, JsonNode old) {
        if (!isType(spec, "ExternalName")) {
            Members.putDefault(spec, "clusterIP", old.path("clusterIP"));
            Members.putDefault(spec, "clusterIPs", old.path("clusterIPs"));
        }
        if (hasNodePorts(spec) && hasNodePorts(old)) {
            List<JsonNode> taken = spec.path("ports").findValues("nodePort");
            for (ObjectNode port : Members.maps(spec.path("ports"))) {
                old.path("ports")
                        .valueStream()
                        .filter(before -> before.path("name").equals(port.path("name"))
                                && !taken.contains(before.path("nodePort")))
                        .forEach(before -> Members.putDefault(port, "nodePort", before.path("nodePort")));
            }
        }
        if (hasHealthCheck(spec) && hasHealthCheck(old)) {
            Members.putDefault(spec, "healthCheckNodePort", old.path("healthCheckNodePort"));
        }
    }

    /** A field that only the old type could have goes, unless the write itself changes it. */
    private static void dropWhatTheTypeRulesOut(ObjectNode spec, JsonNode old) {
        BiConsumer<Predicate<JsonNode>, List<String>> dropUnless = (allows, fields) -> {
            if (allows.test(old) && !allows.test(spec)) {
                fields.stream()
                        .filter(field -> spec.path(field).equals(old.path(field)))
                        .forEach(spec::remove);
            }
        };
        dropUnless.accept(
                each -> !isType(each, "ExternalName"),
                List.of("clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"));
        dropUnless.accept(
                each -> isType(each, "LoadBalancer"), List.of("allocateLoadBalancerNodePorts", "loadBalancerClass"));
        dropUnless.accept(ServiceAllocations::hasHealthCheck, List.of("healthCheckNodePort"));
        dropUnless.accept(ServiceAllocations::isReachableFromOutside, List.of("externalTrafficPolicy"));
        if (hasNodePorts(old)
                && !hasNodePorts(spec)
                && old.path("ports")
                        .findValues("nodePort")
                        .containsAll(spec.path("ports").findValues("nodePort"))) {
            Members.maps(spec.path("ports")).forEach(port -> port.remove("nodePort"));
        }
    }

    private static boolean isReachableFromOutside(JsonNode spec) {
        return hasNodePorts(spec) || (!isType(spec, "ExternalName") && spec.has("externalIPs"));
    }

    private static boolean hasNodePorts(JsonNode spec) {
        return isType(spec, "NodePort") || isType(spec, "LoadBalancer");
    }

    private static boolean hasHealthCheck(JsonNode spec) {
        return isType(spec, "LoadBalancer")
                && Members.text(spec, "externalTrafficPolicy").equals("Local");
    }

    private static boolean isType(JsonNode spec, String type) {
        return Members.text(spec, "type").equals(type);
    }
}
