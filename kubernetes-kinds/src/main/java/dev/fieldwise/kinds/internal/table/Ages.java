package dev.fieldwise.kinds.internal.table;

import dev.fieldwise.merge.internal.Timestamps;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Durations as kubectl shows them: the longer, the coarser. */
public final class Ages {
    private static final long MINUTE = 60;
    private static final long HOUR = 60 * MINUTE;
    private static final long DAY = 24 * HOUR;
    private static final long YEAR = 365 * DAY;
    private static final Map<Long, String> SYMBOLS = Map.of(1L, "s", MINUTE, "m", HOUR, "h", DAY, "d", YEAR, "y");

    private static final List<Precision> PRECISIONS = List.of(
            new Precision(2 * MINUTE, 1, 1),
            new Precision(10 * MINUTE, MINUTE, 1),
            new Precision(3 * HOUR, MINUTE, MINUTE),
            new Precision(8 * HOUR, HOUR, MINUTE),
            new Precision(2 * DAY, HOUR, HOUR),
            new Precision(8 * DAY, DAY, HOUR),
            new Precision(2 * YEAR, DAY, DAY),
            new Precision(8 * YEAR, YEAR, DAY),
            new Precision(Long.MAX_VALUE, YEAR, YEAR));

    /** All in seconds. */
    private record Precision(long below, long unit, long finest) {
        String print(long seconds) {
            long rest = seconds % unit / finest;
            return seconds / unit + SYMBOLS.get(unit) + (rest == 0 ? "" : rest + SYMBOLS.get(finest));
        }
    }

    private Ages() {}

    public static String between(Instant start, Instant end) {
        return of(ChronoUnit.SECONDS.between(start, end));
    }

    /** Clocks may differ by a second. */
    public static String of(long seconds) {
        return seconds < -1
                ? "<invalid>"
                : PRECISIONS.stream()
                        .filter(precision -> seconds < precision.below)
                        .findFirst()
                        .orElseThrow()
                        .print(Math.max(0, seconds));
    }

    public static Optional<Instant> timeOf(String text) {
        try {
            return text.isEmpty() ? Optional.empty() : Optional.of(Timestamps.parse(text));
        } catch (IllegalArgumentException notATime) {
            return Optional.empty();
        }
    }
}
