package dev.fieldwise.handler.internal.rules;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A range of addresses such as {@code 10.0.0.0/8}. The address may have bits set beyond the prefix. */
public record Cidr(IpAddress address, int prefixLength) {
    public static final Format FORMAT = new Format(
            "a CIDR, such as 10.9.8.0/24 or 2001:db8::/64", text -> parse(text).isPresent());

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

    public boolean contains(IpAddress other) {
        int rest = address.bits() - prefixLength;
        return other.bits() == address.bits()
                && other.value().shiftRight(rest).equals(address.value().shiftRight(rest));
    }
}
