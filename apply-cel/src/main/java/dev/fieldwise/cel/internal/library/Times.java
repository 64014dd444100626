package dev.fieldwise.cel.internal.library;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.fieldwise.cel.internal.library.Type.DURATION;
import static dev.fieldwise.cel.internal.library.Type.INT;
import static dev.fieldwise.cel.internal.library.Type.STRING;
import static dev.fieldwise.cel.internal.library.Type.TIMESTAMP;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.cel.runtime.CelStandardFunctions.StandardFunction;
import dev.fieldwise.merge.internal.Doubles;
import dev.fieldwise.model.internal.formats.Durations;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.zone.ZoneRulesProvider;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Timestamps and durations, with Go's syntax, ranges and time zones. */
public final class Times {
    private static final Pattern RFC_3339 = Pattern.compile("(?<date>\\d{4}-\\d\\d-\\d\\d)"
            + "T(?<hour>\\d\\d?):(?<minute>\\d\\d):(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9})\\d*+)?"
            + "(?<zone>Z|[-+](?:[01]\\d|2[0-4]):(?:[0-5]\\d|60))?");
    private static final Pattern OFFSET = Pattern.compile("([-+]?\\d{1,9}):([-+]?\\d{1,9})");

    /** Names that Go knows and the JDK does not. The server's local time is taken to be UTC. */
    private static final Map<String, Integer> HOURS_BY_ZONE =
            Map.of("", 0, "UTC", 0, "Local", 0, "EST", -5, "MST", -7, "HST", -10);

    private static final long FIRST_SECOND = LocalDate.of(1, 1, 1).toEpochDay() * 86_400;
    private static final long END_SECOND = LocalDate.of(10_000, 1, 1).toEpochDay() * 86_400;

    private Times() {}

    static void addTo(Functions library) {
        library.replace(StandardFunction.DURATION, "duration")
                .on(DURATION, value -> value)
                .on(STRING, Times::parseDuration);
        library.replace(StandardFunction.TIMESTAMP, "timestamp")
                .on(TIMESTAMP, value -> value)
                .on(INT, seconds -> inRange(Instant.ofEpochSecond(seconds)))
                .on(STRING, Times::parseTimestamp);

        getter(library.replace(StandardFunction.GET_FULL_YEAR, "getFullYear"), LocalDateTime::getYear);
        getter(library.replace(StandardFunction.GET_MONTH, "getMonth"), time -> time.getMonthValue() - 1);
        getter(library.replace(StandardFunction.GET_DATE, "getDate"), LocalDateTime::getDayOfMonth);
        getter(library.replace(StandardFunction.GET_DAY_OF_MONTH, "getDayOfMonth"), time -> time.getDayOfMonth() - 1);
        getter(library.replace(StandardFunction.GET_DAY_OF_YEAR, "getDayOfYear"), time -> time.getDayOfYear() - 1);
        getter(
                library.replace(StandardFunction.GET_DAY_OF_WEEK, "getDayOfWeek"),
                time -> time.getDayOfWeek().getValue() % 7);
        getter(library.replace(StandardFunction.GET_HOURS, "getHours"), LocalDateTime::getHour)
                .on(DURATION, duration -> NANOSECONDS.toHours(duration.toNanos()));
        getter(library.replace(StandardFunction.GET_MINUTES, "getMinutes"), LocalDateTime::getMinute)
                .on(DURATION, duration -> NANOSECONDS.toMinutes(duration.toNanos()));
        getter(library.replace(StandardFunction.GET_SECONDS, "getSeconds"), LocalDateTime::getSecond)
                .on(DURATION, duration -> NANOSECONDS.toSeconds(duration.toNanos()));
        getter(
                        library.replace(StandardFunction.GET_MILLISECONDS, "getMilliseconds"),
                        time -> time.get(ChronoField.MILLI_OF_SECOND))
                .on(DURATION, duration -> NANOSECONDS.toMillis(duration.toNanos()));
    }

    static String print(Duration duration) {
        long nanos = duration.toNanos();
        long seconds = NANOSECONDS.toSeconds(nanos);
        return Doubles.print((double) seconds + (double) (nanos % 1_000_000_000) / 1e9, 0, Double.MAX_VALUE, 0) + "s";
    }

    static String print(Instant time) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time.atOffset(ZoneOffset.UTC));
    }

    static Instant inRange(Instant time) {
        checkArgument(time.getEpochSecond() >= FIRST_SECOND && time.getEpochSecond() < END_SECOND);
        return time;
    }

    /** Go counts nanoseconds in 64 bits, which is about 292 years. */
    static Duration inRange(Duration duration) {
        return Duration.ofNanos(duration.toNanos());
    }

    private static Duration parseDuration(String text) {
        Meter.work(text.length());
        return Durations.inGoSyntax(text).map(Duration::ofNanos).orElseThrow();
    }

    private static Instant parseTimestamp(String text) {
        Matcher parts = RFC_3339.matcher(text);
        checkArgument(parts.matches() && parts.group("zone") != null);
        return inRange(instantOf(parts));
    }

    /** A field of the format {@code date-time} may lack its zone, but not a digit of its hour. */
    public static Instant parseDateTime(String text) {
        Matcher parts = RFC_3339.matcher(text);
        checkArgument(parts.matches() && parts.group("hour").length() == 2);
        return instantOf(parts);
    }

    private static Instant instantOf(Matcher parts) {
        String nanos = (Objects.toString(parts.group("fraction"), "") + "000000000").substring(0, 9);
        LocalDateTime local = LocalDate.parse(parts.group("date"))
                .atTime(
                        Integer.parseInt(parts.group("hour")),
                        Integer.parseInt(parts.group("minute")),
                        Integer.parseInt(parts.group("second")),
                        Integer.parseInt(nanos));
        String zone = parts.group("zone");
        return local.minusMinutes(zone == null || zone.equals("Z") ? 0 : offsetMinutes(zone))
                .toInstant(ZoneOffset.UTC);
    }

    private static Overloads getter(Overloads overloads, ToIntFunction<LocalDateTime> field) {
        return overloads
                .on(TIMESTAMP, time -> (long) field.applyAsInt(local(time, "UTC")))
                .on(TIMESTAMP, STRING, (time, zone) -> (long) field.applyAsInt(local(time, zone)));
    }

    private static LocalDateTime local(Instant time, String zone) {
        LocalDateTime utc = LocalDateTime.ofInstant(time, ZoneOffset.UTC);
        if (zone.contains(":")) {
            return utc.plusMinutes(offsetMinutes(zone));
        }
        Integer hours = HOURS_BY_ZONE.get(zone);
        return hours != null
                ? utc.plusHours(hours)
                : LocalDateTime.ofInstant(
                        time, ZoneRulesProvider.getRules(zone, false).getOffset(time));
    }

    /** An offset can be larger than {@link ZoneOffset} allows. */
    private static long offsetMinutes(String offset) {
        Matcher parts = OFFSET.matcher(offset);
        checkArgument(parts.matches());
        long minutes = Long.parseLong(parts.group(2));
        return Long.parseLong(parts.group(1)) * 60 + (offset.startsWith("-") ? -minutes : minutes);
    }
}
