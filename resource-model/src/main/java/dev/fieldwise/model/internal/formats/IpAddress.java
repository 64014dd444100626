package dev.fieldwise.model.internal.formats;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An IPv4 or IPv6 address, read as leniently as Kubernetes' older fields are: a part may have leading zeros, and an IPv4
 * address may be written as IPv6.
 *
 * @param bits 32 or 128
 */
public record IpAddress(BigInteger value, int bits) {
    public static final Format FORMAT = new Format(
            "an IP address, such as 10.9.8.7 or 2001:db8::1",
            text -> parse(text).isPresent());

    /** What newer fields ask for: the one spelling that {@link #toString} gives. */
    public static final Format CANONICAL = new Format(
            "an IP address in canonical form, such as 10.9.8.7 or 2001:db8::1",
            text -> parse(text).map(IpAddress::toString).equals(Optional.of(text)));

    /** What all software reads alike. It need not be canonical. */
    public static final Format UNAMBIGUOUS = new Format(
            "an IP address with no leading zeros, and not an IPv4 address written as IPv6",
            text -> parseStrictly(text)
                    .filter(address -> address.isIpv4() != text.contains(":"))
                    .isPresent());

    /** An address that traffic from elsewhere can be sent to. */
    public static final Format ROUTABLE = new Format(
            "an address that is not unspecified, loopback or link-local",
            text -> parse(text).filter(IpAddress::isRoutable).isPresent());

    /** An IPv4 address has the form of a DNS name too, and some host names may not be one. */
    public static final Format NOT_AN_ADDRESS =
            new Format("a DNS name, not an IP address", FORMAT.form().negate());

    private static final Pattern DOTTED = Pattern.compile("0*(\\d{1,3})\\.0*(\\d{1,3})\\.0*(\\d{1,3})\\.0*(\\d{1,3})");
    private static final Pattern GROUP = Pattern.compile("0*\\p{XDigit}{1,4}");
    private static final Pattern ZEROS = Pattern.compile("0{5,}");
    private static final Pattern PADDED = Pattern.compile("\\p{XDigit}{5}|(?:^|[.:])0\\d++\\.|\\.0\\d");
    private static final int GROUPS = 8;
    private static final int LONGEST = 200;
    private static final BigInteger IPV4_IN_IPV6 = BigInteger.valueOf(0xffff);

    public static Optional<IpAddress> parse(String written) {
        String text = ZEROS.matcher(written).replaceAll("0000");
        if (text.length() > LONGEST) {
            return Optional.empty();
        }
        return text.contains(":")
                ? colonSeparated(text).map(IpAddress::ofIpv6)
                : dotted(text).map(value -> new IpAddress(BigInteger.valueOf(value), 32));
    }

    /** Refuses the leading zeros that {@link #parse} lets pass. */
    public static Optional<IpAddress> parseStrictly(String text) {
        return parse(text).filter(address -> !PADDED.matcher(text).find());
    }

    public boolean isIpv4() {
        return bits == 32;
    }

    /** {@code IPv4} or {@code IPv6}. */
    public String family() {
        return isIpv4() ? "IPv4" : "IPv6";
    }

    /** The canonical form. For IPv6 that is RFC 5952's, in which the first of the longest runs of zeros is left out. */
    @Override
    public String toString() {
        if (isIpv4()) {
            return parts(8).mapToObj(Integer::toString).collect(Collectors.joining("."));
        }
        List<String> groups = parts(16).mapToObj(Integer::toHexString).toList();
        for (int zeros = GROUPS; zeros > 1; zeros--) {
            int start = Collections.indexOfSubList(groups, Collections.nCopies(zeros, "0"));
            if (start >= 0) {
                return String.join(":", groups.subList(0, start)) + "::"
                        + String.join(":", groups.subList(start + zeros, GROUPS));
            }
        }
        return String.join(":", groups);
    }

    private IntStream parts(int width) {
        return IntStream.rangeClosed(1, bits / width).map(index -> leading(index * width) & ((1 << width) - 1));
    }

    private int leading(int count) {
        return value.shiftRight(bits - count).intValue();
    }

    public boolean isUnspecified() {
        return value.signum() == 0;
    }

    public boolean isLoopback() {
        return isIpv4() ? leading(8) == 127 : value.equals(BigInteger.ONE);
    }

    public boolean isLinkLocal() {
        return isIpv4() ? leading(16) == (169 << 8 | 254) : leading(10) == 0xfe80 >> 6;
    }

    public boolean isLinkLocalMulticast() {
        return isIpv4() ? leading(24) == 224 << 16 : (leading(16) & 0xff0f) == 0xff02;
    }

    /** Whether it is routable, and neither a multicast nor the broadcast address. */
    public boolean isGlobalUnicast() {
        return isRoutable() && (isIpv4() ? leading(4) != 0xe && leading(32) != -1 : leading(8) != 0xff);
    }

    private boolean isRoutable() {
        return !isUnspecified() && !isLoopback() && !isLinkLocal() && !isLinkLocalMulticast();
    }

    private static IpAddress ofIpv6(BigInteger value) {
        return value.shiftRight(32).equals(IPV4_IN_IPV6)
                ? new IpAddress(value.subtract(IPV4_IN_IPV6.shiftLeft(32)), 32)
                : new IpAddress(value, 128);
    }

    private static Optional<Long> dotted(String text) {
        Matcher parts = DOTTED.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        long value = 0;
        for (int index = 1; index <= 4; index++) {
            int part = Integer.parseInt(parts.group(index));
            if (part > 255) {
                return Optional.empty();
            }
            value = value << 8 | part;
        }
        return Optional.of(value);
    }

    private static Optional<BigInteger> colonSeparated(String text) {
        int tail = text.lastIndexOf(':') + 1;
        String[] halves = dotted(text.substring(tail))
                .map(ipv4 ->
                        text.substring(0, tail) + Long.toHexString(ipv4 >> 16) + ":" + Long.toHexString(ipv4 & 0xffff))
                .orElse(text)
                .split("::", -1);
        List<String> groups = new ArrayList<>(groups(halves[0]));
        if (halves.length == 2) {
            List<String> last = groups(halves[1]);
            groups.addAll(Collections.nCopies(Math.max(1, GROUPS - groups.size() - last.size()), "0"));
            groups.addAll(last);
        }
        if (halves.length > 2 || groups.size() != GROUPS || !groups.stream().allMatch(GROUP.asMatchPredicate())) {
            return Optional.empty();
        }
        return groups.stream()
                .map(group -> new BigInteger(group, 16))
                .reduce((high, low) -> high.shiftLeft(16).or(low));
    }

    private static List<String> groups(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(":", -1));
    }
}
