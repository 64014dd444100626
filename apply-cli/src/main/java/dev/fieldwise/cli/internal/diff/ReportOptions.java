package dev.fieldwise.cli.internal.diff;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.FindingLog;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.diff.DiffOutcome;
import dev.fieldwise.manifests.diff.ManifestDiff;
import dev.fieldwise.manifests.diff.ObjectDiff;
import dev.fieldwise.manifests.diff.report.DiffReport;
import dev.fieldwise.manifests.internal.text.Text;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how {@code diff} reports. */
final class ReportOptions {
    enum Format {
        TEXT,
        JSON,
        JSON_PATCH,
        MARKDOWN;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "text (the default), json, json-patch or markdown.")
    Format format = Format.TEXT;

    @Option(
            names = "--max-size",
            paramLabel = "CHARS",
            description = "What the Markdown stays under. Default: 65536, as for a comment on GitHub. 0 is no limit.")
    @Nullable
    Integer maxSize;

    @Option(
            names = "--ownership",
            description = "Between two snapshots, a field that changed hands is a difference too.")
    boolean comparesOwners;

    @Option(
            names = "--strict",
            description =
                    "Exit with 2 if something was not checked that could be, such as a kind with no schema or an unread object, if it needs a later release, or if its Pods would be refused.")
    boolean isStrict;

    /** Refuses flags that do not go together. */
    void check(boolean isPreview) {
        if (maxSize != null && format != Format.MARKDOWN) {
            throw new BadInputException("--max-size goes only with -o markdown");
        }
        if (maxSize != null && maxSize != 0 && maxSize < DiffReport.LEAST_LIMIT) {
            throw new BadInputException(
                    "--max-size must be at least " + DiffReport.LEAST_LIMIT + ", or 0 for no limit");
        }
        if (comparesOwners && isPreview) {
            throw new BadInputException(
                    "--ownership goes with OLD NEW; a preview names changes of ownership without it");
        }
        if (comparesOwners && format == Format.JSON_PATCH) {
            throw new BadInputException(
                    "--ownership does not go with -o json-patch; 'fieldwise transfer' prints such a patch");
        }
    }

    /** Prints the report, and gives the exit code. */
    int print(Console console, ManifestDiff diff) {
        FindingLog.write(console, diff.findings());
        for (ObjectDiff object : diff.objects()) {
            FindingLog.write(console, object.findings());
            FindingLog.writeMigration(console, object.target(), object.deletedByKubectl());
            if (format == Format.JSON_PATCH) {
                object.conflicts().forEach(conflict -> console.report("conflict: " + object.title() + ": " + conflict));
            }
        }
        int size = maxSize == null ? DiffReport.GITHUB_LIMIT : maxSize == 0 ? Integer.MAX_VALUE : maxSize;
        console.out()
                .print(
                        switch (format) {
                            case TEXT -> DiffReport.text(diff, console.showsColour());
                            case MARKDOWN -> DiffReport.markdown(diff, size);
                            case JSON -> DiffReport.json(diff);
                            case JSON_PATCH -> DiffReport.jsonPatch(diff);
                        });
        Set<DiffOutcome> outcomes = diff.counts().keySet();
        if (isStrict && !diff.closableGaps().isEmpty()) {
            console.error("--strict fails, since "
                    + Text.count(diff.closableGaps().size(), "thing") + " could not be checked");
            return ExitCode.BAD_INPUT;
        }
        if (isStrict && !diff.needingLaterRelease().isEmpty()) {
            console.error("--strict fails, since Kubernetes " + diff.kubernetesVersion() + " refuses "
                    + Text.count(diff.needingLaterRelease().size(), "object")
                    + "; name your release with --kubernetes-version");
            return ExitCode.BAD_INPUT;
        }
        if (isStrict && !diff.failingLater().isEmpty()) {
            console.error(
                    "--strict fails, since " + Text.count(diff.failingLater().size(), "object") + " would not come up");
            return ExitCode.BAD_INPUT;
        }
        if (outcomes.contains(DiffOutcome.REFUSED)) {
            return ExitCode.BAD_INPUT;
        }
        if (outcomes.contains(DiffOutcome.CONFLICTS)) {
            return ExitCode.CONFLICTS;
        }
        return diff.mayDiffer() ? ExitCode.FINDINGS : ExitCode.DONE;
    }
}
