package dev.fieldwise.cli.internal.diff;

import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;
import java.util.List;
import java.util.Map;

/** The report for a comment on a pull request: the counts, then what must not be missed, then each object folded. */
final class MarkdownReport {
    /** GitHub takes no longer comment. */
    static final int USUAL_SIZE = 65_536;

    /** The table, the headings and the counts of what is left out always fit in this. */
    static final int LEAST_SIZE = 1_000;

    private MarkdownReport() {}

    /** The result is smaller than the size given. */
    static String of(List<ObjectDiff> diffs, boolean isPreview, int maxSize) {
        if (diffs.stream().noneMatch(ObjectDiff::isWorthShowing)) {
            return "No differences.\n";
        }
        String table = table(Outcome.count(diffs, isPreview));
        List<Alerts> alerts = Alerts.of(diffs);
        Folds folds = new Folds(diffs.stream()
                .filter(diff -> diff.isWorthShowing() && diff.hasResult())
                .map(diff -> ObjectText.of(diff, isPreview))
                .toList());
        long allAlerts = alerts.stream().mapToLong(Alerts::most).sum();
        String closing = Room.size(table) + allAlerts + folds.most() < maxSize
                ? ""
                : "\nThis report is cut to fit " + maxSize + " characters. `-o text` prints all of it.\n";
        int room = maxSize - 1 - Room.size(table + closing);

        // Alerts come first. If they cannot all be named anyway, they leave a quarter to the objects.
        long forObjects = allAlerts + folds.least() <= room ? 0 : Math.min(folds.most(), room / 4);
        String top = within(alerts, room - (int) Math.max(forObjects, folds.least()));
        return table + top + folds.within(room - Room.size(top)) + closing;
    }

    private static String within(List<Alerts> sections, int room) {
        int[] extra = Room.share(
                room - sections.stream().mapToInt(Alerts::least).sum(),
                sections.stream().mapToInt(section -> section.most() - section.least()).toArray());
        return IntStream.range(0, extra.length)
                .mapToObj(index -> sections.get(index).within(sections.get(index).least() + extra[index]))
                .collect(joining());
    }

    private static String table(Map<Outcome, Long> counts) {
        return counts.entrySet().stream()
                .map(count -> "| " + count.getKey().words + " | " + count.getValue() + " |\n")
                .collect(joining("", "| objects | count |\n| --- | --: |\n", ""));
    }
}
