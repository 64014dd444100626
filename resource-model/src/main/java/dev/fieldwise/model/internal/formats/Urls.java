package dev.fieldwise.model.internal.formats;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What makes a URL well formed. The server reads URLs more leniently than {@link java.net.URI} does. */
public final class Urls {
    private static final Pattern REQUEST_URI = Pattern.compile(
            "(?s)(?:[A-Za-z][-+.A-Za-z0-9]*+:(?://(?<authority>[^/?]*+)|(?!/)[^?]*+|)|(?=/))(?<path>[^?]*+).*");
    private static final Pattern CONTROL_CHARACTER = Pattern.compile("\\p{Cntrl}");
    private static final Pattern BROKEN_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");
    private static final Pattern USER = Pattern.compile("[-\\w.:~!$&'()*+,;=%@]*+");
    private static final Pattern PORT = Pattern.compile("(?::\\d*+)?");
    private static final Pattern NOT_IN_HOST = Pattern.compile("[ #\\\\^`{|}]|%(?!25|[89A-Fa-f]\\p{XDigit})");
    private static final Pattern NOT_IN_ZONE =
            Pattern.compile("(?i)[ #\\\\^`{|}]|%(?!2[^3f]|3[^f]|4[^0]|5[^ce]|6[^0]|7[0-9ae])");

    private Urls() {}

    /** Whether it may be the target of an HTTP request: an absolute URI, a rooted path or {@code *}. */
    public static boolean isRequestUri(String text) {
        Matcher parts = REQUEST_URI.matcher(text);
        return text.equals("*")
                || (parts.matches()
                        && !CONTROL_CHARACTER.matcher(text).find()
                        && isAuthority(Objects.requireNonNullElse(parts.group("authority"), ""))
                        && !hasBrokenEscape(parts.group("path")));
    }

    /** The part after {@code //}: a host, with an optional user and port. */
    public static boolean isAuthority(String text) {
        int hostStart = text.lastIndexOf('@') + 1;
        String user = text.substring(0, hostStart);
        return USER.matcher(user).matches() && !hasBrokenEscape(user) && isHostAndPort(text.substring(hostStart));
    }

    public static boolean hasBrokenEscape(String text) {
        return BROKEN_ESCAPE.matcher(text).find();
    }

    private static boolean isHostAndPort(String text) {
        int open = text.lastIndexOf('[');
        if (open < 0) {
            int colon = text.lastIndexOf(':');
            return !NOT_IN_HOST.matcher(text).find()
                    && (colon < 0 || PORT.matcher(text.substring(colon)).matches());
        }
        int close = text.lastIndexOf(']');
        return close > open
                && PORT.matcher(text.substring(close + 1)).matches()
                && isIpv6WithZone(text.substring(open + 1, close));
    }

    private static boolean isIpv6WithZone(String text) {
        String[] parts = text.split("%25", 2);
        return parts[0].contains(":")
                && IpAddress.parseStrictly(parts[0]).isPresent()
                && (parts.length == 1
                        || !(parts[1].isEmpty()
                                || hasBrokenEscape(parts[1])
                                || NOT_IN_ZONE.matcher(parts[1]).find()));
    }
}
