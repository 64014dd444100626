package dev.fieldwise.kinds.internal.networking;

import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;

/** The rules for a reference to an object of any kind. */
final class References {
    private References() {}

    static void validateTyped(Field reference) {
        reference.get("apiGroup").matches(Names.DNS_SUBDOMAIN);
        reference.get("kind").required().matches(Names.PATH_SEGMENT);
        reference.get("name").required().matches(Names.PATH_SEGMENT);
    }
}
