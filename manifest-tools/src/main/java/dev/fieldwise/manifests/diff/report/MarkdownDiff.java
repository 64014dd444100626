package dev.fieldwise.manifests.diff.report;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.diff.DiffOutcome;
import dev.fieldwise.manifests.diff.ManifestDiff;
import dev.fieldwise.manifests.diff.ObjectDiff;
import dev.fieldwise.manifests.internal.compare.Gaps;
import dev.fieldwise.manifests.internal.text.Text;
import java.util.List;
import java.util.Map;

/** The report for a comment on a pull request: the counts, then what must not be missed, then each object folded. */
final class MarkdownDiff {
    private MarkdownDiff() {}

    /** The result is smaller than the size given. The notes come last, and take at most half of what can be spared. */
    static String of(ManifestDiff diff, int maxSize) {
        List<String> notes = Remarks.notes(diff);
        String block = notes.isEmpty() ? "" : "\n" + Text.codeBlock("text", notes);
        if (SizeBudget.size(block) > (maxSize - DiffReport.LEAST_LIMIT) / 2) {
            block = "\nSome notes do not fit; the log has them.\n";
        }
        return withoutNotes(diff, maxSize - SizeBudget.size(block)) + block;
    }

    private static String withoutNotes(ManifestDiff diff, int maxSize) {
        List<ObjectDiff> shown =
                diff.objects().stream().filter(Remarks::concern).toList();
        if (shown.isEmpty() && diff.gaps().isEmpty()) {
            return "No differences.\n";
        }
        List<Finding> gaps =
                diff.gaps().stream().filter(gap -> !Gaps.leavesNoResult(gap)).toList();
        String table = table(diff.counts())
                + (gaps.isEmpty() ? "" : "| not checked | " + gaps.size() + " |\n")
                + (diff.kubernetesVersion().isEmpty()
                        ? ""
                        : "\nBy the rules of Kubernetes " + diff.kubernetesVersion() + ".\n");
        List<AlertSection> failures = AlertSection.failures(shown);
        List<AlertSection> warnings = AlertSection.warnings(shown, gaps);
        ObjectsSection folds = new ObjectsSection(shown.stream()
                .filter(ObjectDiff::hasResult)
                .map(object -> ObjectText.of(object, diff.isPreview()))
                .toList());
        String closing =
                SizeBudget.size(table) + SizeBudget.most(failures) + SizeBudget.most(warnings) + folds.most() < maxSize
                        ? ""
                        : "\nThis report is cut to fit " + maxSize + " characters. `-o text` prints all of it.\n";
        int room = maxSize - 1 - SizeBudget.size(table + closing);

        // Failures come first. If they cannot all be named anyway, they leave a quarter to the rest.
        int reserved = (int) SizeBudget.least(warnings) + folds.least();
        long forRest = SizeBudget.most(failures) + reserved <= room
                ? 0
                : Math.min(SizeBudget.most(warnings) + folds.most(), room / 4);
        String top = SizeBudget.fit(failures, room - (int) Math.max(forRest, reserved));
        room -= SizeBudget.size(top);
        String middle =
                SizeBudget.fit(warnings, room - (int) Math.max(folds.least(), Math.min(folds.most(), room / 2)));
        return table + top + middle + folds.within(room - SizeBudget.size(middle)) + closing;
    }

    private static String table(Map<DiffOutcome, Long> counts) {
        return counts.entrySet().stream()
                .map(count -> "| " + count.getKey().words() + " | " + count.getValue() + " |\n")
                .collect(joining("", "| objects | count |\n| --- | --: |\n", ""));
    }
}
