package dev.fieldwise.cli.internal.diff;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.internal.text.Text;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The report for a comment on a pull request: the counts, then what must not be missed, then each object folded. */
final class MarkdownReport {
    /** GitHub takes no longer comment. */
    static final int USUAL_SIZE = 65_536;

    /** The table, the headings and the counts of what is left out always fit in this. */
    static final int LEAST_SIZE = 1_000;

    private MarkdownReport() {}

    /** The result is smaller than the size given. The notes come last, and take at most half of what can be spared. */
    static String of(List<ObjectDiff> diffs, List<String> notes, boolean isPreview, int maxSize) {
        List<String> lines = notes.stream().map(note -> "note: " + note).toList();
        String block = notes.isEmpty() ? "" : "\n" + Text.codeBlock("text", lines);
        if (SizeBudget.size(block) > (maxSize - LEAST_SIZE) / 2) {
            block = "\nSome notes do not fit; the log has them.\n";
        }
        return of(diffs, isPreview, maxSize - SizeBudget.size(block)) + block;
    }

    static String of(List<ObjectDiff> diffs, boolean isPreview, int maxSize) {
        if (diffs.stream().noneMatch(ObjectDiff::isWorthShowing)) {
            return "No differences.\n";
        }
        String table = table(Outcome.count(diffs, isPreview));
        List<Alerts> failures = Alerts.failures(diffs);
        List<Alerts> warnings = Alerts.warnings(diffs);
        Folds folds = new Folds(diffs.stream()
                .filter(diff -> diff.isWorthShowing() && diff.hasResult())
                .map(diff -> ObjectText.of(diff, isPreview))
                .toList());
        String closing = SizeBudget.size(table) + most(failures) + most(warnings) + folds.most() < maxSize
                ? ""
                : "\nThis report is cut to fit " + maxSize + " characters. `-o text` prints all of it.\n";
        int room = maxSize - 1 - SizeBudget.size(table + closing);

        // Failures come first. If they cannot all be named anyway, they leave a quarter to the rest.
        int reserved = least(warnings) + folds.least();
        long forRest = most(failures) + reserved <= room ? 0 : Math.min(most(warnings) + folds.most(), room / 4);
        String top = within(failures, room - (int) Math.max(forRest, reserved));
        room -= SizeBudget.size(top);
        String middle = within(warnings, room - (int) Math.max(folds.least(), Math.min(folds.most(), room / 2)));
        return table + top + middle + folds.within(room - SizeBudget.size(middle)) + closing;
    }

    private static long most(List<Alerts> sections) {
        return sections.stream().mapToLong(Alerts::most).sum();
    }

    private static int least(List<Alerts> sections) {
        return sections.stream().mapToInt(Alerts::least).sum();
    }

    private static String within(List<Alerts> sections, int room) {
        int[] extra = SizeBudget.share(
                room - least(sections),
                sections.stream()
                        .mapToInt(section -> section.most() - section.least())
                        .toArray());
        return IntStream.range(0, extra.length)
                .mapToObj(
                        index -> sections.get(index).within(sections.get(index).least() + extra[index]))
                .collect(joining());
    }

    private static String table(Map<Outcome, Long> counts) {
        return counts.entrySet().stream()
                .map(count -> "| " + count.getKey().words + " | " + count.getValue() + " |\n")
                .collect(joining("", "| objects | count |\n| --- | --: |\n", ""));
    }
}
