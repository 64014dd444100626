package dev.fieldwise.cel.internal.library;

import static dev.fieldwise.cel.internal.library.Type.BOOL;
import static dev.fieldwise.cel.internal.library.Type.INT;
import static dev.fieldwise.cel.internal.library.Type.STRING;

import dev.fieldwise.model.internal.formats.Cidr;
import dev.fieldwise.model.internal.formats.IpAddress;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The IP and CIDR libraries. */
final class Networks {
    private static final Type<IpAddress> IP = Type.opaque("net.IP", IpAddress.class);
    private static final Type<Cidr> CIDR = Type.opaque("net.CIDR", Cidr.class);
    private static final Pattern PREFIX = Pattern.compile("([^/]++)/(0|[1-9]\\d{0,2})");

    private Networks() {}

    static void addTo(Functions library) {
        library.global("ip", IP).on(STRING, text -> ip(text).orElseThrow());
        library.global("isIP", BOOL).on(STRING, text -> ip(text).isPresent());
        library.global("ip.isCanonical", BOOL)
                .on(STRING, text -> ip(text).orElseThrow().toString().equals(text));
        library.global("string", STRING)
                .on(IP, IpAddress::toString)
                .on(CIDR, cidr -> cidr.address() + "/" + cidr.prefixLength());
        library.method("family", INT).on(IP, address -> address.isIpv4() ? 4L : 6L);
        library.method("isUnspecified", BOOL).on(IP, IpAddress::isUnspecified);
        library.method("isLoopback", BOOL).on(IP, IpAddress::isLoopback);
        library.method("isLinkLocalUnicast", BOOL).on(IP, IpAddress::isLinkLocal);
        library.method("isLinkLocalMulticast", BOOL).on(IP, IpAddress::isLinkLocalMulticast);
        library.method("isGlobalUnicast", BOOL).on(IP, IpAddress::isGlobalUnicast);

        library.global("cidr", CIDR).on(STRING, text -> cidr(text).orElseThrow());
        library.global("isCIDR", BOOL).on(STRING, text -> cidr(text).isPresent());
        library.method("containsIP", BOOL)
                .on(CIDR, IP, Cidr::contains)
                .on(CIDR, STRING, (cidr, text) -> cidr.contains(ip(text).orElseThrow()));
        library.method("containsCIDR", BOOL)
                .on(CIDR, CIDR, Networks::contains)
                .on(CIDR, STRING, (cidr, text) -> contains(cidr, cidr(text).orElseThrow()));
        library.method("ip", IP).on(CIDR, Cidr::address);
        library.method("masked", CIDR).on(CIDR, cidr -> new Cidr(cidr.network(), cidr.prefixLength()));
        library.method("prefixLength", INT).on(CIDR, cidr -> (long) cidr.prefixLength());
    }

    private static Optional<IpAddress> ip(String text) {
        return address(Meter.scanned(text));
    }

    /** An IPv4 address may not be written as IPv6. */
    private static Optional<IpAddress> address(String text) {
        return IpAddress.parseStrictly(text).filter(address -> address.isIpv4() != text.contains(":"));
    }

    private static Optional<Cidr> cidr(String text) {
        Matcher parts = PREFIX.matcher(Meter.scanned(text));
        return parts.matches() && address(parts.group(1)).isPresent() ? Cidr.parse(text) : Optional.empty();
    }

    private static boolean contains(Cidr outer, Cidr inner) {
        return outer.prefixLength() <= inner.prefixLength() && outer.contains(inner.address());
    }
}
