package dev.fieldwise.kinds.internal.common;

import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.internal.formats.Cidr;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.IpAddress;
import dev.fieldwise.model.internal.rules.Field;
import java.util.Collection;
import java.util.List;

/** The rules for IP addresses and CIDRs in older fields, which take ambiguous spellings unless StrictIPCIDRValidation is on. */
public final class Addresses {
    private Addresses() {}

    public static Field validateIp(Field ip) {
        return validateIp(ip, List.of());
    }

    /** For a field that forgives what the live object has. */
    public static Field validateIp(Field ip, Collection<String> stored) {
        return validate(ip, IpAddress.FORMAT, IpAddress.UNAMBIGUOUS, stored);
    }

    public static Field validateCidr(Field cidr, Collection<String> stored) {
        return validate(cidr, Cidr.FORMAT, Cidr.UNAMBIGUOUS, stored);
    }

    private static Field validate(Field field, Format lenient, Format strict, Collection<String> stored) {
        field.matches(lenient);
        return field.isOn(FeatureGate.STRICT_IP_CIDR_VALIDATION) && !stored.contains(field.text())
                ? field.matches(strict)
                : field;
    }
}
