package dev.fieldwise.server.internal.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Checks that the cluster IP and the ports that one Service asks for are free, and picks those that it leaves open.
 *
 * @param held what it has already, and may keep whoever else has it
 * @param taken what other Services have
 * @param dryRun a cluster then does not check that an address is free
 */
record ServiceAllocation(Address at, Set<String> held, Set<String> taken, boolean dryRun) {
    /** 10.96.0.0/12, without its first and last address. */
    private static final Range ADDRESSES = new Range(0x0a60_0001, 0x0a6f_fffe);

    private static final Range PORTS = new Range(30_000, 32_767);

    /** As in a cluster, the lowest values are left to those who ask for them. */
    private static final Range PICKED_ADDRESSES = new Range(0x0a60_0101, 0x0a60_fffe);

    private static final Range PICKED_PORTS = new Range(30_086, PORTS.last);
    private static final String HEALTH_CHECK = "healthCheckNodePort";

    private record Range(int first, int last) {

        /** Each value once, from a random one on. */
        IntStream shuffled() {
            int size = last - first + 1;
            int start = ThreadLocalRandom.current().nextInt(size);
            return IntStream.range(0, size).map(step -> first + (start + step) % size);
        }
    }

    /** Its address and its ports, as text. */
    static Set<String> valuesIn(JsonNode spec) {
        Set<String> values = new HashSet<>(spec.path("ports").findValuesAsText("nodePort"));
        values.add(spec.path("clusterIP").asText());
        values.add(spec.path(HEALTH_CHECK).asText());
        values.removeAll(List.of("", "None"));
        return values;
    }

    static boolean lacksValues(JsonNode spec) {
        return lacksAddress(spec)
                || lacksHealthCheck(spec)
                || (getsNodePorts(spec)
                        && !JsonNodes.values(spec.path("ports")).allMatch(port -> port.has("nodePort")));
    }

    void complete(ObjectNode spec, boolean isNew) {
        if (lacksAddress(spec)) {
            String address = dotted(pick(PICKED_ADDRESSES, ADDRESSES, ServiceAllocation::dotted, spec));
            spec.put("clusterIP", address).putArray("clusterIPs").add(address);
        } else {
            checkAddress(spec.path("clusterIP").asText("None"));
        }
        List<ObjectNode> ports = Members.maps(spec.path("ports"));
        for (int index = 0; index < ports.size(); index++) {
            String field = "spec.ports[" + index + "].nodePort";
            objectionTo(ports.get(index).path("nodePort")).ifPresent(why -> {
                throw invalid(field, why);
            });
        }
        JsonNode healthCheck = spec.path(HEALTH_CHECK);
        objectionTo(healthCheck)
                .or(() -> Optional.of("is one of the Service's node ports")
                        .filter(why -> !held.contains(healthCheck.asText())
                                && spec.path("ports").findValues("nodePort").contains(healthCheck)))
                .ifPresent(why -> {
                    throw failure("spec." + HEALTH_CHECK + " " + why);
                });
        for (ObjectNode port : ports) {
            if (getsNodePorts(spec) && !port.has("nodePort")) {
                // In a new Service, the protocols of one port share a node port.
                port.put(
                        "nodePort",
                        ports.stream()
                                .filter(twin -> isNew
                                        && twin.has("nodePort")
                                        && twin.path("port").equals(port.path("port")))
                                .map(twin -> twin.path("nodePort").intValue())
                                .findFirst()
                                .orElseGet(() -> pickPort(spec)));
            }
        }
        if (lacksHealthCheck(spec)) {
            spec.put(HEALTH_CHECK, pickPort(spec));
        }
    }

    private void checkAddress(String address) {
        if (address.equals("None") || held.contains(address)) {
            return;
        }

        if (!dryRun && taken.contains(address)) {
            throw invalid("spec.clusterIPs", "the address is already allocated");
        }
    }

    private Optional<String> objectionTo(JsonNode port) {
        if (port.isMissingNode() || held.contains(port.asText())) {
            return Optional.empty();
        }

        return Optional.of("is already allocated").filter(why -> taken.contains(port.asText()));
    }

    private int pickPort(JsonNode spec) {
        return pick(PICKED_PORTS, PORTS, Integer::toString, spec);
    }

    private int pick(Range preferred, Range all, IntFunction<String> spelling, JsonNode spec) {
        Set<String> own = valuesIn(spec);
        return IntStream.concat(preferred.shuffled(), all.shuffled())
                .filter(value -> !taken.contains(spelling.apply(value)) && !own.contains(spelling.apply(value)))
                .findFirst()
                .orElseThrow(() -> failure("no cluster IP or no node port is left"));
    }

    private ApiException invalid(String field, String message) {
        return at.invalid(List.of(new Cause("FieldValueInvalid", field, message)));
    }

    private static ApiException failure(String message) {
        return new ApiException(500, message).because("InternalError");
    }

    private static boolean lacksAddress(JsonNode spec) {
        return !spec.path("type").asText().equals("ExternalName") && !spec.has("clusterIP") && !spec.has("clusterIPs");
    }

    private static boolean lacksHealthCheck(JsonNode spec) {
        return spec.path("type").asText().equals("LoadBalancer")
                && spec.path("externalTrafficPolicy").asText().equals("Local")
                && !spec.has(HEALTH_CHECK);
    }

    private static boolean getsNodePorts(JsonNode spec) {
        return spec.path("type").asText().equals("NodePort")
                || (spec.path("type").asText().equals("LoadBalancer")
                        && spec.path("allocateLoadBalancerNodePorts").asBoolean());
    }

    private static String dotted(int address) {
        return (address >> 24) + "." + (address >> 16 & 0xff) + "." + (address >> 8 & 0xff) + "." + (address & 0xff);
    }
}
