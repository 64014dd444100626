package dev.fieldwise.merge.internal;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.regex.Pattern;

/** Times as Kubernetes stores them: RFC 3339, in UTC, to the second. */
public final class Timestamps {
    private static final Pattern RFC_3339 =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(?:\\.\\d+)?(?:Z|[+-]\\d\\d:\\d\\d)");

    private static final String AS_STORED = "0000-00-00T00:00:00Z";

    private Timestamps() {}

    /**
     * Reads a time, less any fraction of a second. {@code DateTimeFormatter} would cost more than the rest of an entry.
     *
     * @throws IllegalArgumentException if the text is not such a time
     */
    public static Instant parse(String text) {
        try {
            if (isAsStored(text) || RFC_3339.matcher(text).matches()) {
                return LocalDate.of(
                                100 * twoDigits(text, 0) + twoDigits(text, 2), twoDigits(text, 5), twoDigits(text, 8))
                        .atTime(twoDigits(text, 11), twoDigits(text, 14), twoDigits(text, 17))
                        .toInstant(
                                text.endsWith("Z")
                                        ? ZoneOffset.UTC
                                        : ZoneOffset.of(text.substring(text.length() - "+00:00".length())));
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

    /** The spelling that is stored. */
    public static String canonical(String text) {
        Instant time = parse(text);
        return isAsStored(text) ? text : print(time);
    }

    private static boolean isAsStored(String text) {
        boolean fits = text.length() == AS_STORED.length();
        for (int index = 0; fits && index < text.length(); index++) {
            char given = text.charAt(index);
            fits = (given >= '0' && given <= '9' ? '0' : given) == AS_STORED.charAt(index);
        }
        return fits;
    }

    private static int twoDigits(String text, int start) {
        return 10 * (text.charAt(start) - '0') + text.charAt(start + 1) - '0';
    }
}
