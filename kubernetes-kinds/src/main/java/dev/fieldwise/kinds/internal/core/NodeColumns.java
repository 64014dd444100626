package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What {@code kubectl get} shows of a Node. */
final class NodeColumns {
    private static final String ROLE_PREFIX = "node-role.kubernetes.io/";

    private NodeColumns() {}

    static List<Column> all() {
        return List.of(
                Column.NAME,
                Column.of("Status", NodeColumns::status),
                Column.of("Roles", NodeColumns::roles),
                Column.AGE,
                Column.text("Version", "status.nodeInfo.kubeletVersion"),
                address("Internal-IP", "InternalIP"),
                address("External-IP", "ExternalIP"),
                Column.text("OS-Image", "status.nodeInfo.osImage", Column.UNKNOWN)
                        .wide(),
                Column.text("Kernel-Version", "status.nodeInfo.kernelVersion", Column.UNKNOWN)
                        .wide(),
                Column.text("Container-Runtime", "status.nodeInfo.containerRuntimeVersion", Column.UNKNOWN)
                        .wide());
    }

    private static String status(Row node) {
        String readiness =
                node.holds("Ready") ? "Ready" : node.condition("Ready").isSet() ? "NotReady" : "Unknown";
        return readiness + (node.flag("spec.unschedulable") ? ",SchedulingDisabled" : "");
    }

    private static String roles(Row node) {
        Set<String> roles = new TreeSet<>();
        node.map("metadata.labels").forEach((key, value) -> {
            if (key.startsWith(ROLE_PREFIX)) {
                roles.add(key.substring(ROLE_PREFIX.length()));
            } else if (key.equals("kubernetes.io/role") && !value.isEmpty()) {
                roles.add(value);
            }
        });
        return Cells.joined(roles, Column.NONE);
    }

    private static Column address(String name, String type) {
        return Column.of(
                        name,
                        node -> node.find("status.addresses", "type", type).text("address", Column.NONE))
                .wide();
    }
}
