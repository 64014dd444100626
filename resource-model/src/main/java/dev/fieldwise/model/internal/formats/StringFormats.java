package dev.fieldwise.model.internal.formats;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The string formats that Kubernetes checks in custom objects. Any text passes for the others. */
public final class StringFormats {
    private static final String COLOR_PART =
            "[ \\t\\n\\f\\r]*+(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)[ \\t\\n\\f\\r]*+";

    private static final Map<String, Predicate<String>> CHECKS = Map.ofEntries(
            entry("date", Dates::isDate),
            entry("datetime", Dates::isDateTime),
            entry("duration", text -> Durations.parse(text).isPresent()),
            entry("uri", Urls::isRequestUri),
            entry("email", MailAddresses::isAddress),
            entry("hostname", HostNames::isHostName),
            entry("ipv4", text -> text.contains(".") && IpAddress.FORMAT.allows(text)),
            entry(
                    "ipv6",
                    text -> text.contains(":") && IpAddress.parseStrictly(text).isPresent()),
            entry("cidr", Cidr.FORMAT::allows),
            entry(
                    "mac",
                    hex("H{2}([-:])(?:H{2}\\1){4}(?:(?:H{2}\\1){2}|(?:H{2}\\1){14})?H{2}")
                            .or(hex("(?:H{4}\\.){2}(?:H{4}\\.|(?:H{4}\\.){7})?H{4}"))),
            entry("uuid", uuid("H", "H")),
            entry("uuid3", uuid("3", "H")),
            entry("uuid4", uuid("4", "[89abAB]")),
            entry("uuid5", uuid("5", "[89abAB]")),
            entry("bsonobjectid", hex("H{24}")),
            entry("isbn", text -> CheckDigits.isIsbn10(text) || CheckDigits.isIsbn13(text)),
            entry("isbn10", CheckDigits::isIsbn10),
            entry("isbn13", CheckDigits::isIsbn13),
            entry("creditcard", CheckDigits::isCardNumber),
            entry("ssn", matching("\\d{3}[- ]\\d\\d[- ]\\d{4}")),
            entry("hexcolor", hex("#?(?:H{3}){1,2}")),
            entry("rgbcolor", matching("rgb\\((?:" + COLOR_PART + ",){2}" + COLOR_PART + "\\)")),
            entry("password", text -> true),
            entry("byte", matching("[A-Za-z0-9+/]++={0,2}").and(text -> text.length() % 4 == 0)));

    private static final Predicate<String> ISO_DURATION = matching(
            "P(?:\\d++W|(?=\\d|T\\d)(?:\\d+Y)?(?:\\d+M)?(?:\\d+D)?(?:T(?=\\d)(?:\\d+H)?(?:\\d+M)?(?:\\d+(?:\\.\\d+)?S)?)?)");
    private static final Predicate<String> RFC_3339_TIME = matching(
            "(?i)t(?:[01]\\d|2[0-3]):[0-5]\\d:(?:[0-5]\\d|60)(?:\\.\\d++)?(?:z|[-+](?:[01]\\d|2[0-3]):[0-5]\\d)");
    private static final Predicate<String> URI =
            matching("[A-Za-z][A-Za-z0-9+.-]*+:(?:[-\\w.~:/?#\\[\\]@!$&'()*+,;=]|%\\p{XDigit}{2})*+");
    private static final Predicate<String> UUID = hex("H{8}(?:-H{4}){3}-H{12}");
    private static final int DATE_LENGTH = 10;

    private StringFormats() {}

    /** Dashes in the name of the format do not count. */
    public static boolean allows(String format, String text) {
        Predicate<String> check = CHECKS.get(format.replace("-", ""));
        return check == null || check.test(text);
    }

    /** The same, but that these formats mean what OpenAPI says, which Kubernetes departs from. */
    public static boolean allowsInOpenApi(String format, String text) {
        return switch (format) {
            case "byte" -> text.isEmpty() || allows(format, text);
            case "date-time" ->
                text.length() > DATE_LENGTH
                        && Dates.isDate(text.substring(0, DATE_LENGTH))
                        && RFC_3339_TIME.test(text.substring(DATE_LENGTH));
            case "time" -> RFC_3339_TIME.test("T" + text);
            case "duration" -> ISO_DURATION.test(text);
            case "uri" -> URI.test(text);
            case "uuid" -> UUID.test(text);
            default -> allows(format, text);
        };
    }

    /** The formats of Kubernetes' own names, which not every release checks. */
    public static Optional<Format> ofNames(String format) {
        return switch (format.replace("-", "")) {
            case "k8sshortname" -> Optional.of(Names.DNS_LABEL);
            case "k8slongname" -> Optional.of(Names.DNS_SUBDOMAIN);
            default -> Optional.empty();
        };
    }

    public static boolean isKnown(String format) {
        return !format.isEmpty() && CHECKS.containsKey(format.replace("-", ""));
    }

    private static Predicate<String> uuid(String version, String variant) {
        return hex("H{8}-?H{4}-?" + version + "H{3}-?" + variant + "H{3}-?H{12}");
    }

    /** In this pattern H stands for a hexadecimal digit. */
    private static Predicate<String> hex(String pattern) {
        return matching(pattern.replace("H", "\\p{XDigit}"));
    }

    private static Predicate<String> matching(String pattern) {
        return Pattern.compile(pattern).asMatchPredicate();
    }
}
