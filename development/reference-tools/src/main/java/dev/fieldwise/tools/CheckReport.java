package dev.fieldwise.tools;

import dev.fieldwise.tools.Mismatch.Sort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What {@code tools/learn check} found: one line for each rule, and then the totals. Thread-safe. */
final class CheckReport {
    private final Map<Sort, Map<String, Group>> groups = new EnumMap<>(Sort.class);
    private long accepted;
    private long refused;
    private long leftOut;

    private record Group(long count, String example) {
        /** The shortest example is the easiest to read, and does not depend on the order of threads. */
        Group plus(Group other) {
            boolean keeps = Comparator.comparingInt(String::length)
                            .thenComparing(Comparator.naturalOrder())
                            .compare(example, other.example)
                    <= 0;
            return new Group(count + other.count, keeps ? example : other.example);
        }
    }

    /** Counts one write. Its description serves as an example. */
    synchronized void add(String write, Verdict server, Optional<Mismatch> mismatch) {
        if (server instanceof Verdict.Refused refusal) {
            if (refusal.dependsOnCluster()) {
                leftOut++;
                return;
            }
            refused++;
        } else {
            accepted++;
        }
        mismatch.ifPresent(found -> groups.computeIfAbsent(found.sort(), unused -> new TreeMap<>())
                .merge(
                        found.rule(),
                        new Group(
                                1, "%s: %.300s".formatted(write, found.detail().replace('\n', ' '))),
                        Group::plus));
    }

    synchronized boolean agrees() {
        return groups.isEmpty() && accepted > 0;
    }

    synchronized List<String> lines() {
        List<String> lines = new ArrayList<>();
        groups.forEach((sort, rules) -> {
            lines.add(sort.label() + ":");
            rules.forEach((rule, group) -> lines.add("%7d  %s | %s".formatted(group.count(), rule, group.example())));
        });
        lines.add(total("accepted", accepted, Sort.WRONGLY_REFUSED, Sort.OTHER_OBJECT));
        lines.add(total("refused", refused, Sort.WRONGLY_ACCEPTED, Sort.OTHER_CAUSES));
        lines.add("left out: " + leftOut + " refusals that depend on other objects or on allocation");
        return lines;
    }

    private String total(String verdict, long writes, Sort one, Sort other) {
        return "the server %s %d writes: %s, %s, %s"
                .formatted(
                        verdict,
                        writes,
                        share("matched", writes - count(one) - count(other), writes),
                        share(one.label(), count(one), writes),
                        share(other.label(), count(other), writes));
    }

    private long count(Sort sort) {
        return groups.getOrDefault(sort, Map.of()).values().stream()
                .mapToLong(Group::count)
                .sum();
    }

    private static String share(String label, long part, long whole) {
        return String.format(Locale.ROOT, "%s %d (%.2f%%)", label, part, 100.0 * part / Math.max(whole, 1));
    }
}
