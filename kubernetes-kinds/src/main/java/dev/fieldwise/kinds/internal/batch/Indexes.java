package dev.fieldwise.kinds.internal.batch;

import dev.fieldwise.model.internal.rules.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some of an indexed Job's indexes, written as in {@code 1,3-5}. The intervals are in ascending order. */
record Indexes(List<Interval> intervals) {
    private static final Pattern INTERVAL = Pattern.compile("\\+?0*(\\d{1,18})(?:-\\+?0*(\\d{1,18}))?");

    /** Both ends are included. */
    record Interval(long first, long last) {}

    /** It is empty if the field is unset, or is reported as malformed. */
    static Optional<Indexes> read(Field field, Field completions) {
        if (!field.isSet()) {
            return Optional.empty();
        }
        Optional<Indexes> indexes = parse(field.text(), completions.number());
        field.must(indexes.isPresent(), "must be ascending indexes below the completions, as in 1,3-5");
        return indexes;
    }

    static Optional<Indexes> parse(String text, long completions) {
        List<Interval> intervals = new ArrayList<>();
        long last = -1;
        for (String part : text.isEmpty() ? new String[0] : text.split(",", -1)) {
            Matcher ends = INTERVAL.matcher(part);
            if (!ends.matches() || Long.parseLong(ends.group(1)) <= last) {
                return Optional.empty();
            }
            long first = Long.parseLong(ends.group(1));
            last = ends.group(2) == null ? first : Long.parseLong(ends.group(2));
            if (last >= completions || (ends.group(2) != null && last <= first)) {
                return Optional.empty();
            }
            intervals.add(new Interval(first, last));
        }
        return Optional.of(new Indexes(intervals));
    }

    long count() {
        return intervals.stream()
                .mapToLong(interval -> interval.last - interval.first + 1)
                .sum();
    }

    boolean overlaps(Indexes other) {
        List<Interval> all = Stream.concat(intervals.stream(), other.intervals.stream())
                .sorted(Comparator.comparingLong(Interval::first))
                .toList();
        return IntStream.range(1, all.size()).anyMatch(index -> all.get(index).first <= all.get(index - 1).last);
    }
}
