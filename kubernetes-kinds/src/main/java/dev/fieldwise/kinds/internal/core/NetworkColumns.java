package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What {@code kubectl get} shows of a Service and of its Endpoints. */
final class NetworkColumns {
    private NetworkColumns() {}

    static List<Column> service() {
        return List.of(
                Column.NAME,
                Column.text("Type", "spec.type"),
                Column.of("Cluster-IP", row -> row.text("spec.clusterIPs.0", row.text("spec.clusterIP", Column.NONE))),
                Column.of("External-IP", NetworkColumns::externalAddresses),
                Column.of("Port(s)", row -> Cells.joined(row.each("spec.ports", NetworkColumns::port), Column.NONE)),
                Column.AGE,
                Cells.labels("Selector", "spec.selector").wide());
    }

    static List<Column> endpoints() {
        return List.of(Column.NAME, Column.of("Endpoints", NetworkColumns::targets), Column.AGE);
    }

    private static String externalAddresses(Row service) {
        List<String> given = service.texts("spec.externalIPs");
        return switch (service.text("spec.type")) {
            case "ExternalName" -> service.text("spec.externalName");
            case "LoadBalancer" ->
                Cells.joined(
                        Stream.concat(Cells.loadBalancers(service).stream(), given.stream())
                                .toList(),
                        "<pending>");
            default -> Cells.joined(given, Column.NONE);
        };
    }

    private static String port(Row port) {
        return Cells.present(":", port.text("port"), port.text("nodePort")) + "/" + port.text("protocol");
    }

    private static String targets(Row endpoints) {
        List<String> targets = new ArrayList<>();
        for (Row subset : endpoints.items("subsets")) {
            List<String> addresses = subset.each("addresses", address -> address.text("ip"));
            if (subset.size("ports") == 0) {
                targets.addAll(addresses);
            }
            for (Row port : subset.items("ports")) {
                addresses.forEach(
                        ip -> targets.add((ip.contains(":") ? "[" + ip + "]" : ip) + ":" + port.text("port")));
            }
        }
        return endpoints.size("subsets") == 0 ? Column.NONE : Cells.firstOf(targets, 3, ",");
    }
}
