package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.pod.ContainerPorts;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ports of a Service. The range of node ports differs between clusters, so it is not checked. */
final class ServicePorts {
    private ServicePorts() {}

    static void fillDefaults(Draft spec) {
        for (ObjectNode port : Members.maps(spec.record().path("ports"))) {
            if (port.path("targetPort").equals(IntNode.valueOf(0))
                    || port.path("targetPort").asText().isEmpty()) {
                port.set("targetPort", port.get("port"));
            }
        }
    }

    /** In a new Service, only ports of one number can share a node port. Returns whether all can be allocated. */
    static boolean validateAllocation(Field spec) {
        if (!spec.isCreation() || !ServiceAllocations.hasNodePorts(spec.json())) {
            return true;
        }
        Map<Long, Long> portsByNodePort = new HashMap<>();
        for (Field port : spec.get("ports").items()) {
            Field nodePort = port.get("nodePort");
            long number = port.get("port").number();
            if (nodePort.isSet() && portsByNodePort.computeIfAbsent(nodePort.number(), free -> number) != number) {
                nodePort.invalid("another port has this node port");
                return false;
            }
        }
        return true;
    }

    static void validate(Field spec) {
        Field ports = spec.get("ports");
        if (!spec.get("type").is("ExternalName") && !spec.get("clusterIP").is("None")) {
            ports.required();
        }
        validateShared(ports);
        for (Field port : ports.items()) {
            ContainerPorts.validateNameOrNumber(port.get("targetPort"));
            if (spec.get("type").is("ClusterIP")) {
                port.get("nodePort").forbidden("when the type is ClusterIP");
            }
        }
        ports.uniqueNames(Names.DNS_LABEL);
        ports.uniqueBy(port -> withProtocol(port, "port"), port -> port);
        ports.uniqueBy(port -> withProtocol(port, "nodePort"), port -> port.get("nodePort"));
    }

    /** What holds for the ports of an Endpoints too. */
    static void validateShared(Field ports) {
        for (Field port : ports.items()) {
            Field name = port.get("name").matches(Names.DNS_LABEL);
            if (name.isEmpty() && ports.size() > 1) {
                name.report(Reason.REQUIRED, "each of several ports needs a name", port);
            }
            port.get("port").orZero().between(1, 65535);
            port.get("protocol").supported();
            port.get("appProtocol").matches(Names.QUALIFIED_NAME);
        }
    }

    private static @Nullable String withProtocol(Field port, String number) {
        return port.get(number).isSet()
                ? port.get(number).number() + "/" + port.get("protocol").text()
                : null;
    }
}
