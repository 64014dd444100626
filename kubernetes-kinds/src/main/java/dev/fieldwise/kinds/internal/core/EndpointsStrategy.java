package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.kinds.internal.common.AddressWarnings;
import dev.fieldwise.kinds.internal.common.Addresses;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.model.internal.formats.IpAddress;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.ArrayList;
import java.util.List;

/** What Kubernetes does to an Endpoints. */
public final class EndpointsStrategy implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT).columns(EndpointsStrategy::columns);
    }

    @Override
    public void validate(Field endpoints) {
        if (endpoints.get("subsets").isKept()) {
            return;
        }
        for (Field subset : endpoints.get("subsets").items()) {
            subset.union("addresses", "notReadyAddresses").atLeastOne();
            subset.get("addresses").items().forEach(EndpointsStrategy::validateAddress);
            subset.get("notReadyAddresses").items().forEach(EndpointsStrategy::validateAddress);
            ServicePorts.validateShared(subset.get("ports"));
        }
    }

    @Override
    public void warn(Field endpoints) {
        if (endpoints
                .at("metadata.labels")
                .get("endpoints.kubernetes.io/managed-by")
                .is("endpoint-controller")) {
            return;
        }
        for (Field subset : endpoints.get("subsets").items()) {
            AddressWarnings.warnOfIpsIn(subset.get("addresses"));
            AddressWarnings.warnOfIpsIn(subset.get("notReadyAddresses"));
        }
    }

    private static void validateAddress(Field address) {
        Addresses.validateIp(address.get("ip").orZero()).matches(IpAddress.ROUTABLE);
        address.get("hostname").matches(Names.DNS_LABEL);
        address.get("nodeName").matches(Names.DNS_SUBDOMAIN);
    }

    private static List<Column> columns() {
        return List.of(Column.NAME, Column.of("Endpoints", EndpointsStrategy::targets), Column.AGE);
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
