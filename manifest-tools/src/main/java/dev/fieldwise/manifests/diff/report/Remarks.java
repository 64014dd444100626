package dev.fieldwise.manifests.diff.report;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.diff.ManifestDiff;
import dev.fieldwise.manifests.diff.ObjectDiff;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Words the findings of a diff for people. */
final class Remarks {
    private static final int MOST_NAMED = 3;
    private static final Pattern LIKE_A_MANIFEST = Pattern.compile("(?i)\\.(ya?ml|json)[^/\\\\]*$");

    private Remarks() {}

    /** Whether there is anything to say of an object. */
    static boolean concern(ObjectDiff diff) {
        return !diff.changes().isEmpty()
                || !diff.conflicts().isEmpty()
                || !diff.findings().isEmpty()
                || !diff.ownership().isEmpty()
                || !diff.deletedByKubectl().isEmpty();
    }

    /** A finding as it reads under its object's name. A fault keeps its place. */
    static String under(Finding finding) {
        return switch (finding.code()) {
            case INVALID_OBJECT,
                    DUPLICATE_OBJECT,
                    ADMISSION,
                    POD_SECURITY,
                    LIMIT_RANGE,
                    RESOURCE_QUOTA,
                    ADMISSION_POLICY,
                    PODS_REFUSED,
                    NODE_PORT_TAKEN ->
                (finding.position() == null ? "" : finding.position() + ": ") + finding.diagnostic();
            case YIELDED -> finding.diagnostic().path() + " is left as others changed it";
            default -> finding.diagnostic().toString();
        };
    }

    /** The files and documents that were passed over, which hold no object. */
    static List<Finding> skipped(ManifestDiff diff) {
        return diff.findings().stream()
                .filter(finding -> finding.severity() == Diagnostic.Severity.NOTE && finding.code() != Code.NOT_APPLIED)
                .toList();
    }

    /**
     * The warnings about no one object, and one line for what was skipped. A rule that ignores nothing is left to the log,
     * and a file that is no manifest, such as a README, does not break the silence of a clean run.
     */
    static List<String> notes(ManifestDiff diff) {
        List<String> notes = new ArrayList<>();
        diff.findings().stream()
                .filter(finding -> finding.code() == Code.NOT_APPLIED
                        || (finding.severity() == Diagnostic.Severity.WARNING && finding.code() != Code.UNUSED_IGNORE))
                .forEach(finding -> notes.add("note: " + finding));
        List<Finding> skipped = skipped(diff);
        boolean isClean = notes.isEmpty()
                && diff.gaps().isEmpty()
                && diff.objects().stream().noneMatch(Remarks::concern);
        if (skipped.stream().anyMatch(finding -> !isClean || mayHoldObjects(finding))) {
            notes.add("note: skipped "
                    + skipped.stream()
                            .limit(MOST_NAMED)
                            .map(finding -> String.valueOf(finding.position()))
                            .collect(joining(", "))
                    + (skipped.size() > MOST_NAMED
                            ? " and " + (skipped.size() - MOST_NAMED) + " more, which -o json names"
                            : ""));
        }
        return notes;
    }

    /** A file that is excluded, or named as a template or a hidden manifest is. */
    private static boolean mayHoldObjects(Finding skipped) {
        return skipped.code() == Code.EXCLUDED_FILE
                || (skipped.code() != Code.EMPTY_FILE
                        && LIKE_A_MANIFEST
                                .matcher(String.valueOf(skipped.position()))
                                .find());
    }
}
