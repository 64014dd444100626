package dev.fieldwise.cli.internal.common;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.compare.Gaps;
import dev.fieldwise.manifests.internal.objects.ConflictText;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import java.util.List;
import java.util.Set;

/** Tells findings on standard error. A report often goes to a file, and the log should still say what is wrong. */
public final class FindingLog {
    /** These read alike for many objects, and are said once. */
    private static final Set<Code> SAID_ONCE = Set.of(Code.UNKNOWN_KIND, Code.PARTLY_CHECKED, Code.UNKNOWN_OWNERS);

    private FindingLog() {}

    public static void write(Console console, List<Finding> findings) {
        findings.forEach(finding -> write(console, finding));
        List<Finding> configs = findings.stream()
                .filter(finding -> finding.code() == Code.KUSTOMIZE_CONFIG)
                .toList();
        if (!configs.isEmpty()) {
            console.report("skipped: " + Text.count(configs.size(), "document") + " for kustomize, "
                    + (configs.size() > 1 ? "the first " : "") + "at "
                    + configs.get(0).position());
        }
    }

    private static void write(Console console, Finding finding) {
        Target object = finding.object();
        if (finding.diagnostic().isRefusal()) {
            boolean isNamed =
                    object != null && !object.kind().isEmpty() && !object.name().isEmpty();
            console.error(isNamed ? finding.toString() : finding.position() + ": " + finding.diagnostic());
        } else if (Gaps.leavesNoResult(finding)) {
            console.warn(object + " is not previewed: " + finding.diagnostic());
        } else if (finding.severity() != Diagnostic.Severity.NOTE) {
            console.warn(
                    SAID_ONCE.contains(finding.code()) ? finding.diagnostic().toString() : finding.toString());
        }
    }

    /** Warns of the fields that kubectl would delete besides, if there are any. */
    public static void writeMigration(Console console, Target target, List<FieldPath> deleted) {
        if (!deleted.isEmpty()) {
            console.warn(target + ": " + ConflictText.migrationWarning(deleted) + ": "
                    + deleted.stream().map(FieldPath::toString).collect(joining(", ")) + "; "
                    + ConflictText.MIGRATION_ADVICE);
        }
    }
}
