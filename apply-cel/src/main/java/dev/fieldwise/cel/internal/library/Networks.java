package dev.fieldwise.cel.internal.library;

import static dev.fieldwise.cel.internal.library.Type.BOOL;
import static dev.fieldwise.cel.internal.library.Type.INT;
import static dev.fieldwise.cel.internal.library.Type.STRING;

import dev.fieldwise.model.internal.formats.Cidr;
import dev.fieldwise.model.internal.formats.IpAddress;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The IP and CIDR libraries. */
final class Networks {
    private static final Type<IpAddress> IP = Type.opaque("net.IP", IpAddress.class);
    private static final Type<Cidr> CIDR = Type.opaque("net.CIDR", Cidr.class);
    private static final Pattern PREFIX = Pattern.compile("([^/]++)/(0|[1-9]\\d{0,2})");

    private static final Predicate<IpAddress> UNSPECIFIED = within("0.0.0.0/32", "::/128");
    private static final Predicate<IpAddress> LOOPBACK = within("127.0.0.0/8", "::1/128");
    private static final Predicate<IpAddress> LINK_LOCAL_UNICAST = within("169.254.0.0/16", "fe80::/10");
    private static final Predicate<IpAddress> MULTICAST = within("224.0.0.0/4", "ff00::/8");
    private static final Predicate<IpAddress> BROADCAST = within("255.255.255.255/32");
    private static final Predicate<IpAddress> LINK_LOCAL_MULTICAST = within("224.0.0.0/24")
            .or(address -> (address.value().shiftRight(112).intValue() & 0xff0f) == 0xff02);
    private static final Predicate<IpAddress> GLOBAL_UNICAST = UNSPECIFIED
            .or(LOOPBACK)
            .or(LINK_LOCAL_UNICAST)
            .or(MULTICAST)
            .or(BROADCAST)
            .negate();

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
        library.method("isUnspecified", BOOL).on(IP, UNSPECIFIED::test);
        library.method("isLoopback", BOOL).on(IP, LOOPBACK::test);
        library.method("isLinkLocalUnicast", BOOL).on(IP, LINK_LOCAL_UNICAST::test);
        library.method("isLinkLocalMulticast", BOOL).on(IP, LINK_LOCAL_MULTICAST::test);
        library.method("isGlobalUnicast", BOOL).on(IP, GLOBAL_UNICAST::test);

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

    private static Predicate<IpAddress> within(String... ranges) {
        List<Cidr> cidrs =
                Stream.of(ranges).map(range -> Cidr.parse(range).orElseThrow()).toList();
        return address -> cidrs.stream().anyMatch(cidr -> cidr.contains(address));
    }
}
