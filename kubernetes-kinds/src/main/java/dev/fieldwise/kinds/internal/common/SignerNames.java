package dev.fieldwise.kinds.internal.common;

import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import java.util.stream.Stream;

/** The form of the name of a signer of certificates. */
public final class SignerNames {
    public static final Format FORMAT = new Format(
            571,
            "a domain with a dot, '/' and a name in lower case, such as example.com/signer",
            SignerNames::isSignerName);

    private SignerNames() {}

    private static boolean isSignerName(String name) {
        String[] parts = name.split("/", -1);
        return parts.length == 2
                && parts[0].length() <= 253
                && parts[0].contains(".")
                && Stream.of(parts[0].split("\\.", -1)).allMatch(Names.DNS_LABEL::allows)
                && Stream.of(parts[1].split("\\.", -1)).allMatch(Names.DNS_SUBDOMAIN::allows);
    }
}
