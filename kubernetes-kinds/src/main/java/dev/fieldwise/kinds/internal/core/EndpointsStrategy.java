package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.formats.IpAddress;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;

/** What Kubernetes does to an Endpoints. */
public final class EndpointsStrategy implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT).columns(NetworkColumns::endpoints);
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

    private static void validateAddress(Field address) {
        address.get("ip").orZero().matches(IpAddress.FORMAT).matches(IpAddress.ROUTABLE);
        address.get("hostname").matches(Names.DNS_LABEL);
        address.get("nodeName").matches(Names.DNS_SUBDOMAIN);
    }
}
