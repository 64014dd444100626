package dev.fieldwise.kinds.internal.pod;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The validation of the ports that containers declare. */
public final class ContainerPorts {
    static final int HIGHEST = 65535;

    private ContainerPorts() {}

    static void validate(Field ports) {
        ports.uniqueNames(Names.PORT_NAME);
        for (Field port : ports.items()) {
            port.get("name").matches(Names.PORT_NAME);
            port.get("containerPort").required().between(1, HIGHEST);
            port.get("hostPort").between(1, HIGHEST);
            port.get("protocol").supported();
        }
    }

    /** A port that may be given by its name or its number. */
    public static void validateNameOrNumber(Field port) {
        if (port.isText()) {
            port.matches(Names.PORT_NAME);
        } else {
            port.between(1, HIGHEST);
        }
    }

    /** Containers that run together cannot bind one port of the host. */
    static void validateHostPorts(List<Field> containers) {
        validateHostPorts(containers, UnaryOperator.identity());
    }

    /** The server checks each init container as if it were the first of its list. */
    static void validateHostPorts(List<Field> alone, Field list) {
        validateHostPorts(alone, container -> container.causeAt(list, "[0]"));
    }

    private static void validateHostPorts(List<Field> containers, UnaryOperator<Field> named) {
        Map<List<Object>, Field> bound = new HashMap<>();
        for (Field container : containers) {
            for (Field port : named.apply(container).get("ports").items()) {
                Field hostPort = port.get("hostPort");
                Field twin = hostPort.isEmpty()
                        ? null
                        : bound.putIfAbsent(
                                List.of(
                                        port.get("protocol").text(),
                                        port.get("hostIP").text(),
                                        hostPort.number()),
                                port);
                if (twin != null) {
                    hostPort.report(Reason.DUPLICATE, "another port binds this port of the host", twin, port);
                }
            }
        }
    }
}
