package dev.fieldwise.kinds.internal.common;

import dev.fieldwise.model.internal.formats.Cidr;
import dev.fieldwise.model.internal.formats.IpAddress;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;

/** The warnings for IP addresses and CIDRs that older fields take, though they are spelt sloppily. */
public final class AddressWarnings {
    /** Before, only a Service's spec got them, and by other rules. */
    private static final Feature IN_EVERY_KIND = Feature.since(33);

    private static final String AMBIGUOUS =
            "has leading zeros or is IPv4 written as IPv6, which programs read in different ways";
    private static final String NOT_CANONICAL =
            "should be in the canonical form of IPv6: lower case, and as short as it can be";

    private AddressWarnings() {}

    public static void warnOfIp(Field ip) {
        String text = ip.text();
        if (ip.isOn(IN_EVERY_KIND)
                && !isPlainIpv4(text)
                && IpAddress.FORMAT.allows(text)
                && !IpAddress.CANONICAL.allows(text)) {
            ip.warn(IpAddress.UNAMBIGUOUS.allows(text) ? NOT_CANONICAL : AMBIGUOUS);
        }
    }

    /** For a list whose items each have an {@code ip}. */
    public static void warnOfIpsIn(Field list) {
        list.items().forEach(item -> warnOfIp(item.get("ip")));
    }

    public static void warnOfCidr(Field field) {
        String text = field.text();
        Cidr cidr = field.isOn(IN_EVERY_KIND) ? Cidr.parse(text).orElse(null) : null;
        if (cidr == null) {
            return;
        }
        boolean hasHostBits = !cidr.address().equals(cidr.network());
        if (hasHostBits) {
            field.warn("has bits set beyond the prefix, so it may mean the whole range or one address");
        }
        String address = text.substring(0, text.indexOf('/'));
        if (!IpAddress.UNAMBIGUOUS.allows(address) || hasPaddedPrefix(text)) {
            field.warn(AMBIGUOUS);
        } else if (!hasHostBits && !IpAddress.CANONICAL.allows(address)) {
            field.warn(NOT_CANONICAL);
        }
    }

    public static void warnOfServiceIp(Field ip) {
        if (ip.isOn(IN_EVERY_KIND)) {
            warnOfIp(ip);
        } else if (!ip.isEmpty() && !ip.is("None")) {
            warnByOldRules(ip, ip.text());
        }
    }

    public static void warnOfServiceCidr(Field cidr) {
        String text = cidr.text();
        if (cidr.isOn(IN_EVERY_KIND)) {
            warnOfCidr(cidr);
        } else if (!Cidr.FORMAT.allows(text) || hasPaddedPrefix(text)) {
            cidr.warn("should be a CIDR with no spaces and no leading zeros");
        } else {
            warnByOldRules(cidr, text.substring(0, text.indexOf('/')));
        }
    }

    private static void warnByOldRules(Field field, String text) {
        IpAddress address = IpAddress.parseStrictly(text).orElse(null);
        if (address == null) {
            field.warn("should have an IP address with no leading zeros");
        } else if (text.contains(":") && !text.equals((address.isIpv4() ? "::ffff:" : "") + address)) {
            field.warn(NOT_CANONICAL);
        }
    }

    private static boolean hasPaddedPrefix(String cidr) {
        return cidr.contains("/0") && !cidr.endsWith("/0");
    }

    /** It spares the usual address a parse. */
    private static boolean isPlainIpv4(String text) {
        return text.indexOf(':') < 0 && !text.startsWith("0") && !text.contains(".0");
    }
}
