package dev.fieldwise.cli.internal.diff;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.List;
import java.util.Locale;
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

    /** Refuses flags that do not go together. */
    void check(boolean isPreview) {
        if (maxSize != null && format != Format.MARKDOWN) {
            throw new BadInputException("--max-size goes only with -o markdown");
        }
        if (maxSize != null && maxSize != 0 && maxSize < MarkdownReport.LEAST_SIZE) {
            throw new BadInputException(
                    "--max-size must be at least " + MarkdownReport.LEAST_SIZE + ", or 0 for no limit");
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

    /** Prints the report, and gives the exit code. The notes are about no one object. */
    int print(Console console, List<ObjectDiff> diffs, List<String> notes, boolean isPreview) {
        notes.forEach(console::warn);
        diffs.forEach(diff -> tellFailures(console, diff));
        int size = maxSize == null ? MarkdownReport.USUAL_SIZE : maxSize == 0 ? Integer.MAX_VALUE : maxSize;
        console.out()
                .print(
                        switch (format) {
                            case TEXT -> TextReport.of(diffs, isPreview, console.showsColour());
                            case MARKDOWN -> MarkdownReport.of(diffs, notes, isPreview, size);
                            case JSON -> ManifestWriter.json(JsonReport.changes(diffs, notes, isPreview));
                            case JSON_PATCH -> ManifestWriter.json(JsonReport.patches(diffs));
                        });
        if (diffs.stream().anyMatch(diff -> !diff.doubts().refusals().isEmpty())) {
            return ExitCode.BAD_INPUT;
        }
        if (diffs.stream().anyMatch(diff -> !diff.conflicts().isEmpty())) {
            return ExitCode.CONFLICTS;
        }
        boolean differs = diffs.stream()
                .anyMatch(diff -> !diff.changes().isEmpty()
                        || !diff.hasResult()
                        || (comparesOwners && !diff.handovers().isEmpty()));
        return differs ? ExitCode.FINDINGS : ExitCode.DONE;
    }

    /** The report often goes to a file, and the log should still say what failed. */
    private void tellFailures(Console console, ObjectDiff diff) {
        diff.doubts().whyUnknown().ifPresent(reason -> console.warn(diff.title() + " is not previewed: " + reason));
        diff.doubts().refusals().forEach(refusal -> console.error(refusal.naming(diff.target())));
        if (format == Format.JSON_PATCH) {
            diff.conflicts().forEach(conflict -> console.report("conflict: " + diff.title() + ": " + conflict));
        }
    }
}
