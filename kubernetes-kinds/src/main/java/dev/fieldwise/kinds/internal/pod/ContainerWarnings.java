package dev.fieldwise.kinds.internal.pod;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.common.ByteCounts;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the server warns of in a pod's containers: their resources, their variables and their ports. */
final class ContainerWarnings {
    private static final Feature CHECKS_PORT_NAMES = Feature.since(33);

    /** Of the earlier ports with the same number. It keeps the cost linear. */
    private static final int MOST_COMPARED = 32;

    private record Port(Field field, Field container, int index) {
        @Override
        public String toString() {
            return "ports[" + index + "] of the container "
                    + container.get("name").text();
        }
    }

    private ContainerWarnings() {}

    static void warn(List<Field> containers) {
        List<Port> ports = new ArrayList<>();
        for (Field container : containers) {
            Field resources = container.get("resources");
            resources.get("limits").ifSet(ContainerWarnings::warnOfResources);
            resources.get("requests").ifSet(ContainerWarnings::warnOfResources);
            warnOfVariables(container.get("env"));
            List<Field> own = container.get("ports").items();
            for (int index = 0; index < own.size(); index++) {
                Field port = own.get(index);
                ports.add(new Port(port, container, index));
                if (!port.get("hostIP").isEmpty() && port.get("hostPort").isEmpty()) {
                    port.get("hostIP").warn("has no effect without a hostPort");
                }
            }
        }
        if (ports.size() > 1) {
            warnOfNumbers(ports);
            warnOfNames(ports);
        }
    }

    static void warnOfResources(Field amounts) {
        ByteCounts.warnOfFraction(amounts.get("memory"));
        ByteCounts.warnOfFraction(amounts.get("ephemeral-storage"));
    }

    /** A variable may be defined again in order to extend it. */
    private static void warnOfVariables(Field env) {
        if (env.size() < 2) {
            return;
        }
        Set<String> names = new HashSet<>();
        List<Field> variables = null;
        for (int index = 0; index < env.size(); index++) {
            JsonNode variable = env.json().get(index);
            String name = Members.text(variable, "name");
            if (!names.add(name) && !isExtended(Members.text(variable, "value"), "$(" + name + ")")) {
                variables = variables == null ? env.items() : variables;
                variables
                        .get(index)
                        .warn("is defined again as env[" + index
                                + "], which hides the earlier value, and an apply may drop either");
            }
        }
    }

    private static boolean isExtended(String value, String reference) {
        return value.contains(reference) && !value.equals(reference);
    }

    private static void warnOfNumbers(List<Port> ports) {
        Map<Long, List<Port>> byNumber = new HashMap<>();
        for (Port port : ports) {
            List<Port> earlier =
                    byNumber.computeIfAbsent(port.field().get("containerPort").number(), unused -> new ArrayList<>(1));
            earlier.forEach(other -> warnOfPair(port.field(), other));
            if (earlier.size() < MOST_COMPARED) {
                earlier.add(port);
            }
        }
    }

    private static void warnOfPair(Field port, Port other) {
        if (!port.get("protocol").is(other.field().get("protocol").text())) {
            return;
        }
        long hostPort = port.get("hostPort").number();
        long otherHostPort = other.field().get("hostPort").number();
        String address = port.get("hostIP").text();
        String otherAddress = other.field().get("hostIP").text();
        if (hostPort == otherHostPort && address.equals(otherAddress)) {
            port.warn("repeats " + other);
        } else if (hostPort == 0 || otherHostPort == 0) {
            port.warn("overlaps with " + other + ", which has the same number");
        } else if (hostPort == otherHostPort && address.isEmpty() != otherAddress.isEmpty()) {
            port.warn("has the hostPort of " + other + ", and only one of the two has a hostIP");
        }
    }

    private static void warnOfNames(List<Port> ports) {
        Map<String, Port> byName = new HashMap<>();
        for (Port port : ports) {
            Field name = port.field().get("name");
            Port first = name.isEmpty() ? null : byName.putIfAbsent(name.text(), port);
            if (first != null && name.isOn(CHECKS_PORT_NAMES)) {
                name.warn("is also the name of " + first + ", which Services and probes will use");
            }
        }
    }
}
