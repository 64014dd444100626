package dev.fieldwise.handler.internal.kinds.networking;

import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.IpAddress;
import dev.fieldwise.handler.internal.rules.Names;
import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to an IPAddress. */
public final class IpAddresses implements Strategy {
    @Override
    public void validateName(Field name) {
        name.matches(IpAddress.CANONICAL);
    }

    @Override
    public void validate(Field address) {
        address.at("spec.parentRef").required().ifSet(parent -> {
            parent.get("group").matches(Names.DNS_SUBDOMAIN);
            parent.get("resource").required().matches(Names.PATH_SEGMENT);
            parent.get("namespace").matches(Names.PATH_SEGMENT);
            parent.get("name").required().matches(Names.PATH_SEGMENT);
        });
    }

    @Override
    public void validateUpdate(Field address) {
        address.at("spec.parentRef").immutable();
    }
}
