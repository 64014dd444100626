package dev.fieldwise.handler.internal.kinds.volume;

import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Format;
import dev.fieldwise.handler.internal.rules.Names;
import java.util.Locale;

/** The names of storage drivers, in which the server ignores case. */
public final class DriverNames {
    /** A provisioner, or the driver of a VolumeAttributesClass. */
    public static final Format QUALIFIED = new Format(
            Names.QUALIFIED_NAME.description(), name -> Names.QUALIFIED_NAME.allows(name.toLowerCase(Locale.ROOT)));

    private static final Format CSI = new Format(
            "letters, digits, '-' and '.', with a letter or digit at each end",
            name -> Names.DNS_SUBDOMAIN.allows(name.toLowerCase(Locale.ROOT)));

    private DriverNames() {}

    public static void validateCsi(Field name) {
        name.required().maxLength(63).matches(CSI);
    }
}
