package dev.fieldwise.model.internal.formats;

import java.time.YearMonth;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The formats {@code date} and {@code date-time}. */
public final class Dates {
    private static final Pattern DATE = Pattern.compile("(\\d{4})-(\\d\\d)-(\\d\\d)");

    /** Any character may stand for the decimal point, an offset has no range, and a second T ends what the server reads. */
    private static final Pattern DATE_TIME = Pattern.compile(
            "(?is)([^t]*+)t(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d" + "(?:[^t\\n]\\d++)?(?:z|[-+]\\d\\d:\\d\\d)(?:t.*)?");

    private Dates() {}

    public static boolean isDate(String text) {
        Matcher parts = DATE.matcher(text);
        if (!parts.matches()) {
            return false;
        }
        int month = Integer.parseInt(parts.group(2));
        return month >= 1
                && month <= 12
                && YearMonth.of(Integer.parseInt(parts.group(1)), month).isValidDay(Integer.parseInt(parts.group(3)));
    }

    public static boolean isDateTime(String text) {
        Matcher parts = DATE_TIME.matcher(text);
        return parts.matches() && isDate(parts.group(1));
    }
}
