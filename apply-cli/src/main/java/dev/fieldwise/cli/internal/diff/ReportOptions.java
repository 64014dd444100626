package dev.fieldwise.cli.internal.diff;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import java.util.List;
import java.util.Locale;
import dev.fieldwise.yaml.ManifestWriter;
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

    /** Prints the report, and gives the exit code. */
    int print(Console console, List<ObjectDiff> diffs, boolean isPreview) {
        diffs.forEach(diff -> diff.whyUnknown()
                .ifPresent(reason -> console.warn(diff.title() + " is not previewed: " + reason)));
        TextReport text = new TextReport(diffs, isPreview);
        console.out()
                .print(
                        switch (format) {
                            case TEXT -> text.text(console.showsColour());
                            case MARKDOWN -> text.markdown();
                            case JSON -> ManifestWriter.json(JsonReport.changes(diffs));
                            case JSON_PATCH -> ManifestWriter.json(JsonReport.patches(diffs));
                        });
        if (diffs.stream().allMatch(diff -> diff.conflicts().isEmpty())) {
            return diffs.stream().allMatch(diff -> diff.changes().isEmpty()) ? ExitCode.DONE : ExitCode.FINDINGS;
        }
        if (format == Format.JSON_PATCH) {
            diffs.forEach(diff -> diff.conflicts()
                    .forEach(conflict -> console.report("conflict: " + diff.title() + ": " + conflict)));
        }
        return ExitCode.CONFLICTS;
    }
}
