package dev.fieldwise.bench;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/** A Markdown table of measurements, each beside what it is held against. */
final class Table {
    private final StringBuilder text = new StringBuilder();

    Table() {
        this("work", "Fieldwise", "beside", "ratio", "target");
    }

    /** It has five columns. */
    Table(Object... headings) {
        row(headings);
        row("---", "---", "---", "---", "---");
    }

    /** The ratio is how many times less ours is. */
    void atLeast(String work, Amount ours, Amount other, double target) {
        double ratio = other.value / ours.value;
        row(work, ours, other, "%.1f times less".formatted(ratio), "at least " + verdict(target, ratio >= target));
    }

    /** The ratio is how many times as much ours is. */
    void atMost(String work, Amount ours, Amount other, double target) {
        double ratio = ours.value / other.value;
        row(work, ours, other, "%.1f times as much".formatted(ratio), "at most " + verdict(target, ratio <= target));
    }

    void row(Object... cells) {
        text.append(IntStream.range(0, 5)
                .mapToObj(index -> index < cells.length ? cells[index].toString() : "")
                .collect(joining(" | ", "| ", " |\n")));
    }

    @Override
    public String toString() {
        return text.toString();
    }

    private static String verdict(double target, boolean isMet) {
        return BigDecimal.valueOf(target).stripTrailingZeros().toPlainString() + (isMet ? "" : ": **missed**");
    }

    /** Nanoseconds, or bytes. */
    record Amount(double value, List<String> units) {
        static Amount time(double nanoseconds) {
            return new Amount(nanoseconds, List.of("ns", "µs", "ms", "s"));
        }

        static Amount memory(double bytes) {
            return new Amount(bytes, List.of("B", "kB", "MB", "GB"));
        }

        @Override
        public String toString() {
            int unit = (int) Math.min(units.size() - 1, Math.log10(value) / 3);
            return "%.3g %s".formatted(value / Math.pow(1000, unit), units.get(unit));
        }
    }
}
