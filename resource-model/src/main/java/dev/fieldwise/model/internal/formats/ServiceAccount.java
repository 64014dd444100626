package dev.fieldwise.model.internal.formats;

import java.util.List;
import java.util.Optional;

/** A service account, as a user's name spells it. */
public record ServiceAccount(String namespace, String name) {
    private static final String PREFIX = "system:serviceaccount:";

    public static Optional<ServiceAccount> named(String userName) {
        String[] parts = userName.split(":", -1);
        return userName.startsWith(PREFIX)
                        && parts.length == 4
                        && Names.DNS_LABEL.allows(parts[2])
                        && Names.DNS_SUBDOMAIN.allows(parts[3])
                ? Optional.of(new ServiceAccount(parts[2], parts[3]))
                : Optional.empty();
    }

    public String userName() {
        return PREFIX + namespace + ":" + name;
    }

    public List<String> groups() {
        return List.of("system:serviceaccounts", "system:serviceaccounts:" + namespace, "system:authenticated");
    }
}
