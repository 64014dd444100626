package dev.fieldwise.handler.internal.custom;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The string formats that are checked. Any text passes for the others. */
public final class Formats {
    private static final Pattern CLOCK =
            Pattern.compile("(?i)t([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d+)?(z|[-+]\\d\\d:\\d\\d)");
    private static final Pattern BASE_64 = Pattern.compile("[A-Za-z0-9+/]+={0,2}");
    private static final Pattern UUID = Pattern.compile("\\p{XDigit}{8}(-?\\p{XDigit}{4}){3}-?\\p{XDigit}{12}");
    private static final String OCTET = "0*(25[0-5]|2[0-4]\\d|1?\\d?\\d)";
    private static final Pattern IPV4 = Pattern.compile(OCTET + "(\\." + OCTET + "){3}");
    private static final Pattern CIDR = Pattern.compile("([^/]+)/(\\d{1,3})");

    private Formats() {}

    public static boolean allows(String format, String text) {
        return switch (format) {
            case "date" -> isDate(text);
            case "date-time", "datetime" ->
                text.length() > 10
                        && isDate(text.substring(0, 10))
                        && CLOCK.matcher(text.substring(10)).matches();
            case "byte" -> text.length() % 4 == 0 && BASE_64.matcher(text).matches();
            case "uuid" -> UUID.matcher(text).matches();
            case "ipv4" -> IPV4.matcher(text).matches();
            case "ipv6" -> isIpv6(text);
            case "cidr" -> isCidr(text);
            default -> true;
        };
    }

    private static boolean isDate(String text) {
        try {
            return LocalDate.parse(text).getYear() <= 9999;
        } catch (DateTimeParseException e) {
            return false;
        }
    }

    private static boolean isIpv6(String text) {
        int lastGroup = text.lastIndexOf(':') + 1;
        String hex = IPV4.matcher(text.substring(lastGroup)).matches() ? text.substring(0, lastGroup) + "0:0" : text;
        List<String> halves = List.of(hex.split("::", -1));
        List<String> groups = halves.stream()
                .filter(half -> !half.isEmpty())
                .flatMap(half -> Stream.of(half.split(":", -1)))
                .toList();
        return groups.stream().allMatch(group -> group.matches("\\p{XDigit}{1,4}"))
                && (halves.size() == 1 ? groups.size() == 8 : halves.size() == 2 && groups.size() < 8);
    }

    private static boolean isCidr(String text) {
        Matcher parts = CIDR.matcher(text);
        if (!parts.matches()) {
            return false;
        }
        int bits = Integer.parseInt(parts.group(2));
        return IPV4.matcher(parts.group(1)).matches() ? bits <= 32 : isIpv6(parts.group(1)) && bits <= 128;
    }
}
