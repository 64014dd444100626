package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;

/** Gives a Service the address and the node ports that clients expect it to have. They are random, and nothing listens there. */
final class ServiceAddresses {
    private static final int FIRST_NODE_PORT = 30_000;
    private static final int NODE_PORTS = 2_768;

    private ServiceAddresses() {}

    static void allocate(ObjectNode spec) {
        Random random = ThreadLocalRandom.current();
        String type = spec.path("type").asText();
        if (!type.equals("ExternalName") && !spec.has("clusterIP") && !spec.has("clusterIPs")) {
            String address = "10." + random.nextInt(96, 112) + "." + random.nextInt(256) + "." + random.nextInt(1, 255);
            spec.put("clusterIP", address).putArray("clusterIPs").add(address);
        }
        boolean isBalanced = type.equals("LoadBalancer");
        if (type.equals("NodePort")
                || (isBalanced && spec.path("allocateLoadBalancerNodePorts").asBoolean())) {
            spec.path("ports").forEach(port -> ((ObjectNode) port).putIfAbsent("nodePort", nodePort(random)));
        }
        if (isBalanced && spec.path("externalTrafficPolicy").asText().equals("Local")) {
            spec.putIfAbsent("healthCheckNodePort", nodePort(random));
        }
    }

    private static JsonNode nodePort(Random random) {
        return IntNode.valueOf(FIRST_NODE_PORT + random.nextInt(NODE_PORTS));
    }
}
