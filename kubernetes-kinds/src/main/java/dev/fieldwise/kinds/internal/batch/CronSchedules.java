package dev.fieldwise.kinds.internal.batch;

import dev.fieldwise.model.internal.formats.Format;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The form of a CronJob's schedule. */
final class CronSchedules {
    static final Format FORMAT = new Format(
            "five fields such as '*/15 2-4 * * MON' (minute 0-59, hour 0-23, day 1-31, month 1-12, weekday 0-6),"
                    + " or a macro such as @daily",
            CronSchedules::isSchedule);

    private static final List<String> MACROS =
            List.of("@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight", "@hourly");

    private static final Pattern EVERY =
            Pattern.compile("@every [-+]?(?:0|(?:(?:\\d+\\.?\\d*|\\.\\d+)(?:ns|us|µs|μs|ms|s|m|h))++)");

    /** Whatever follows a star as the end of its range is ignored. */
    private static final Pattern TERM =
            Pattern.compile("(?:[*?](?:-[^-/]*)?|(?<first>[^-/]+)(?:-(?<last>[^-/]+))?)(?:/\\+?0*[1-9]\\d{0,17})?");

    private static final List<Unit> UNITS = List.of(
            new Unit(0, 59, ""),
            new Unit(0, 23, ""),
            new Unit(1, 31, ""),
            new Unit(1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"),
            new Unit(0, 6, "sun mon tue wed thu fri sat"));

    private CronSchedules() {}

    private static boolean isSchedule(String text) {
        if (text.startsWith("@")) {
            return MACROS.contains(text) || EVERY.matcher(text).matches();
        }
        String[] fields = text.replaceFirst("(?U)^\\s+", "").split("(?U)\\s+", 0);
        return fields.length == UNITS.size()
                && IntStream.range(0, fields.length)
                        .allMatch(index -> Stream.of(fields[index].split(",", 0))
                                .allMatch(term ->
                                        term.isEmpty() || UNITS.get(index).allows(term)));
    }

    /** The names stand for the values from the least on. */
    private record Unit(int least, int most, String names) {
        boolean allows(String term) {
            Matcher parts = TERM.matcher(term);
            if (!parts.matches()) {
                return false;
            }
            if (parts.group("first") == null) {
                return true;
            }
            int first = valueOf(parts.group("first"));
            int last = parts.group("last") == null ? first : valueOf(parts.group("last"));
            return least <= first && first <= last && last <= most;
        }

        /** It is -1 for a word that stands for no value. */
        private int valueOf(String word) {
            int named = List.of(names.split(" ", -1)).indexOf(word.toLowerCase(Locale.ROOT));
            return named >= 0 ? least + named : word.matches("\\+?0*\\d{1,2}") ? Integer.parseInt(word) : -1;
        }
    }
}
