package dev.fieldwise.model.internal.formats;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A range of addresses such as {@code 10.0.0.0/8}. The address may have bits set beyond the prefix. */
public record Cidr(IpAddress address, int prefixLength) {
    public static final Format FORMAT = new Format(
            "a CIDR, such as 10.9.8.0/24 or 2001:db8::/64", text -> parse(text).isPresent());

    /** What newer fields ask for. */
    public static final Format CANONICAL = new Format(
            "a CIDR in canonical form with no bits set beyond the prefix, such as 10.9.8.0/24 or 2001:db8::/64",
            text -> parse(text)
                    .map(cidr -> cidr.network() + "/" + cidr.prefixLength)
                    .equals(Optional.of(text)));

    /** What all software reads alike. It need not be canonical. */
    public static final Format UNAMBIGUOUS = new Format(
            "a CIDR with no leading zeros and no bits set beyond the prefix, and not an IPv4 range written as IPv6",
            text -> parse(text)
                    .filter(cidr -> cidr.address.equals(cidr.network()) && text.endsWith("/" + cidr.prefixLength))
                    .filter(cidr -> IpAddress.UNAMBIGUOUS.allows(text.substring(0, text.indexOf('/'))))
                    .isPresent());

    private static final Pattern FORM = Pattern.compile("([^/]+)/0*(\\d{1,3})");

    public static Optional<Cidr> parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int written = text.contains(":") ? 128 : 32;
        int length = Integer.parseInt(parts.group(2));
        return IpAddress.parse(parts.group(1))
                .filter(address -> length <= written)
                .map(address -> new Cidr(address, Math.max(0, length - (written - address.bits()))));
    }

    /** Whether no two of these ranges are of one IP family. A dual-stack cluster has two. */
    public static boolean areOnePerFamily(List<String> cidrs) {
        List<String> families = cidrs.stream()
                .flatMap(text -> parse(text).stream())
                .map(cidr -> cidr.address.family())
                .toList();
        return Set.copyOf(families).size() == families.size();
    }

    public IpAddress network() {
        int rest = address.bits() - prefixLength;
        return new IpAddress(address.value().shiftRight(rest).shiftLeft(rest), address.bits());
    }

    public boolean contains(IpAddress other) {
        int rest = address.bits() - prefixLength;
        return other.bits() == address.bits()
                && other.value().shiftRight(rest).equals(address.value().shiftRight(rest));
    }
}
