package dev.fieldwise.cli.internal.validate;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** All that a run found, and how much it checked. */
public final class Report {
    /** The values of {@code -o}. */
    public enum Format {
        TEXT,
        JSON,
        SARIF,
        GITHUB;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final List<Finding> findings;
    private final int checked;
    private final Map<Skip, Integer> skipped;

    Report(List<Finding> findings, int checked, Map<Skip, Integer> skipped) {
        this.findings = findings;
        this.checked = checked;
        this.skipped = skipped;
    }

    public void print(Format format, Console console) {
        switch (format) {
            case TEXT -> TextReport.print(this, console);
            case JSON -> console.out().print(ManifestWriter.json(JsonReport.of(this)));
            case SARIF -> console.out().print(ManifestWriter.json(SarifReport.of(findings)));
            case GITHUB -> findings.stream().map(GitHubReport::command).forEach(console::print);
        }
        console.out().flush();
        // A runner reads commands from standard error too, and there a file's name would not be escaped.
        if (format != Format.GITHUB) {
            findings.stream()
                    .filter(finding -> finding.rule() == Rule.UNREADABLE_FILE)
                    .forEach(finding -> console.error(finding.toString()));
        }
        console.report(closingCount());
    }

    public int exitCode() {
        if (skipped(Skip.UNREADABLE_FILE) > 0) {
            return ExitCode.BAD_INPUT;
        }
        return at(Level.ERROR).isEmpty() ? ExitCode.DONE : ExitCode.FINDINGS;
    }

    List<Finding> at(Level level) {
        return findings.stream().filter(finding -> finding.level() == level).toList();
    }

    int checked() {
        return checked;
    }

    int skipped(Skip reason) {
        return skipped.getOrDefault(reason, 0);
    }

    private String closingCount() {
        String skips = skipped.entrySet().stream()
                .map(skip -> skip.getKey().counted(skip.getValue()))
                .collect(joining(" and "));
        return "checked " + Text.count(checked, "object") + ", skipped " + (skips.isEmpty() ? "none" : skips) + ": "
                + Text.count(at(Level.ERROR).size(), "finding") + ", "
                + Text.count(at(Level.WARNING).size(), "warning");
    }
}
