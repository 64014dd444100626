package dev.fieldwise.cel.internal.rules;

import dev.cel.common.values.CelByteString;
import dev.fieldwise.cel.internal.library.Meter;
import dev.fieldwise.model.internal.formats.Durations;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the strings that a format makes timestamps, durations or bytes of. Some pass their format and still fail here. */
final class FormattedText {
    private static final Pattern DATE_TIME = Pattern.compile(
            "(\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d)(?:[.,](\\d{1,9})\\d*+)?(?:Z|([-+])([01]\\d|2[0-4]):([0-5]\\d|60))?");

    private FormattedText() {}

    /** It is null if the text cannot be read. */
    static @Nullable Object read(String text, CelSchema.Sort sort) {
        Meter.work(text.length());
        try {
            return switch (sort) {
                case BYTES -> bytes(text);
                case DATE -> LocalDate.parse(text).atStartOfDay().toInstant(ZoneOffset.UTC);
                case DATE_TIME -> dateTime(text);
                default -> Durations.parse(text).orElse(null);
            };
        } catch (DateTimeException | IllegalArgumentException e) {
            return null;
        }
    }

    /** The format asks for the standard alphabet, and the server then decodes with that for URLs. */
    private static @Nullable CelByteString bytes(String text) {
        return text.length() % 4 == 0 ? CelByteString.of(Base64.getUrlDecoder().decode(text)) : null;
    }

    private static @Nullable Instant dateTime(String text) {
        Matcher parts = DATE_TIME.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        Instant time = LocalDateTime.parse(parts.group(1) + (parts.group(2) == null ? "" : "." + parts.group(2)))
                .toInstant(ZoneOffset.UTC);
        if (parts.group(3) == null) {
            return time;
        }
        Duration offset = Duration.ofHours(Long.parseLong(parts.group(4))).plusMinutes(Long.parseLong(parts.group(5)));
        return parts.group(3).equals("+") ? time.minus(offset) : time.plus(offset);
    }
}
