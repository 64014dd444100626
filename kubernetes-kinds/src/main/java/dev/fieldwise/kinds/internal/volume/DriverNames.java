package dev.fieldwise.kinds.internal.volume;

import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.Locale;

/** The names of the drivers of storage and of devices, in which the server ignores case. */
public final class DriverNames {
    /** A provisioner, or the driver of a VolumeAttributesClass. */
    public static final Format QUALIFIED = new Format(
            Names.QUALIFIED_NAME.description(), name -> Names.QUALIFIED_NAME.allows(name.toLowerCase(Locale.ROOT)));

    private static final Format DRIVER = new Format(
            "letters, digits, '-' and '.', with a letter or digit at each end",
            name -> Names.DNS_SUBDOMAIN.allows(name.toLowerCase(Locale.ROOT)));

    private DriverNames() {}

    public static void validate(Field name) {
        name.required().maxLength(63).matches(DRIVER);
    }
}
