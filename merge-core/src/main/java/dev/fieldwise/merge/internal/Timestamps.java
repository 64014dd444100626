package dev.fieldwise.merge.internal;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times as Kubernetes stores them: RFC 3339, in UTC, to the second. */
public final class Timestamps {
    private static final Pattern RFC_3339 =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(?:\\.\\d+)?(Z|[+-]\\d\\d:\\d\\d)");

    private Timestamps() {}

    /**
     * Reads a time, less any fraction of a second. {@code DateTimeFormatter} would cost more than the rest of an entry.
     *
     * @throws IllegalArgumentException if the text is not such a time
     */
    public static Instant parse(String text) {
        Matcher parts = RFC_3339.matcher(text);
        try {
            if (parts.matches()) {
                return LocalDate.of(Integer.parseInt(text, 0, 4, 10), twoDigits(text, 5), twoDigits(text, 8))
                        .atTime(twoDigits(text, 11), twoDigits(text, 14), twoDigits(text, 17))
                        .toInstant(ZoneOffset.of(parts.group(1)));
            }
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("there is no such date or time", e);
        }
        throw new IllegalArgumentException("expected a time such as 2025-01-31T12:00:00Z");
    }

    public static String print(Instant time) {
        LocalDateTime utc = LocalDateTime.ofEpochSecond(time.getEpochSecond(), 0, ZoneOffset.UTC);
        return utc + (utc.getSecond() == 0 ? ":00Z" : "Z");
    }

    private static int twoDigits(String text, int start) {
        return Integer.parseInt(text, start, start + 2, 10);
    }
}
