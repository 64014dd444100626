package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** What becomes of the values that a cluster allocates to a Service. An update keeps them, but none is allocated here. */
public final class ServiceAllocations {
    private ServiceAllocations() {}

    static void prepare(PendingWrite write) {
        ObjectNode spec = write.object().withObjectProperty("spec");
        JsonNode old = write.before().path("spec");
        if (!write.isCreation()) {
            keepAllocations(spec, old);
            dropWhatTheTypeRulesOut(spec, old);
        }
        if (isType(old, "LoadBalancer") && !isType(spec, "LoadBalancer")) {
            write.object().withObjectProperty("status").putObject("loadBalancer");
        }
        if (!isType(spec, "ExternalName")) {
            ServiceIpFamilies.prepare(spec, old);
        } else if (List.of("Cluster", "Local").contains(Members.text(spec, "internalTrafficPolicy"))) {
            // Any other value stays, to be refused.
            spec.remove("internalTrafficPolicy");
        }
    }

    /** A copy of a spec with stand-ins for what the cluster is yet to allocate. */
    public static ObjectNode withStandIns(JsonNode given, String address, JsonNode nodePort) {
        ObjectNode spec = JsonValues.shallowCopy(given).deepCopy();
        if (!isType(spec, "ExternalName") && !spec.has("clusterIP")) {
            spec.put("clusterIP", address).putArray("clusterIPs").add(address);
        }
        if (hasNodePorts(spec) && spec.path("allocateLoadBalancerNodePorts").asBoolean(true)) {
            Members.maps(spec.path("ports")).forEach(port -> port.putIfAbsent("nodePort", nodePort));
        }
        if (hasHealthCheck(spec)) {
            spec.putIfAbsent("healthCheckNodePort", nodePort);
        }
        return spec;
    }

    private static void keepAllocations(ObjectNode spec, JsonNode old) {
        if (!isType(spec, "ExternalName")) {
            Members.putDefault(spec, "clusterIP", old.path("clusterIP"));
            Members.putDefault(spec, "clusterIPs", old.path("clusterIPs"));
            // A client that knows only clusterIP leaves the list as it was.
            if (!spec.path("clusterIP").equals(old.path("clusterIP"))
                    && spec.path("clusterIPs").equals(old.path("clusterIPs"))) {
                spec.remove("clusterIPs");
            }
        }
        if (hasNodePorts(spec) && hasNodePorts(old)) {
            keepNodePorts(spec, old);
        }
        if (hasHealthCheck(spec) && hasHealthCheck(old)) {
            Members.putDefault(spec, "healthCheckNodePort", old.path("healthCheckNodePort"));
        }
    }

    /** A port gets back the node port that it had under its name, unless another now asks for that. */
    private static void keepNodePorts(ObjectNode spec, JsonNode old) {
        Set<JsonNode> taken = nodePorts(spec);
        Map<String, JsonNode> byName = new HashMap<>();
        old.path("ports").forEach(port -> byName.put(Members.text(port, "name"), port.path("nodePort")));
        for (ObjectNode port : Members.maps(spec.path("ports"))) {
            JsonNode before = byName.get(Members.text(port, "name"));
            if (before != null && !taken.contains(before)) {
                Members.putDefault(port, "nodePort", before);
            }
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
        if (hasNodePorts(old) && !hasNodePorts(spec) && nodePorts(old).containsAll(nodePorts(spec))) {
            Members.maps(spec.path("ports")).forEach(port -> port.remove("nodePort"));
        }
    }

    private static Set<JsonNode> nodePorts(JsonNode spec) {
        return new HashSet<>(spec.path("ports").findValues("nodePort"));
    }

    static boolean isReachableFromOutside(JsonNode spec) {
        return hasNodePorts(spec) || (!isType(spec, "ExternalName") && spec.has("externalIPs"));
    }

    static boolean hasNodePorts(JsonNode spec) {
        return isType(spec, "NodePort") || isType(spec, "LoadBalancer");
    }

    static boolean hasHealthCheck(JsonNode spec) {
        return isType(spec, "LoadBalancer")
                && Members.text(spec, "externalTrafficPolicy").equals("Local");
    }

    private static boolean isType(JsonNode spec, String type) {
        return Members.text(spec, "type").equals(type);
    }
}
