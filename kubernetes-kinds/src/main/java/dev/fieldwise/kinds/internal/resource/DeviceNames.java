package dev.fieldwise.kinds.internal.resource;

import dev.fieldwise.kinds.internal.volume.DriverNames;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.stream.Stream;

/** The names that the kinds of this group share. */
final class DeviceNames {

    private static final Format POOL = new Format(
            "lower-case DNS names, separated by '/'",
            name -> Stream.of(name.split("/", -1)).allMatch(Names.DNS_SUBDOMAIN::allows));

    private static final Format IDENTIFIER = Format.pattern(
            32, "letters, digits and '_', with no digit first, after any domain and '/'", "[A-Za-z_]\\w*");

    private DeviceNames() {}

    static void validatePool(Field name) {
        name.required().maxLength(253).matches(POOL);
    }

    /** The name of an attribute or a capacity. The server lets any name with several slashes pass. */
    static void validateQualified(Field name) {
        String[] parts = name.text().split("/", -1);
        if (parts.length == 2) {
            DriverNames.validate(name.withText(parts[0]));
        }
        if (parts.length <= 2) {
            name.withText(parts[parts.length - 1]).required().maxLength(32).matches(IDENTIFIER);
        }
    }

    static void validateFullyQualified(Field name) {
        validateQualified(name);
        name.must(name.isEmpty() || name.text().contains("/"), "must have a domain, as in example.com/model");
    }
}
