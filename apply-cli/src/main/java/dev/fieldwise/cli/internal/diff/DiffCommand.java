package dev.fieldwise.cli.internal.diff;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.cli.internal.apply.ApplyInputs;
import dev.fieldwise.cli.internal.apply.ApplyRun;
import dev.fieldwise.cli.internal.apply.FailureReport;
import dev.fieldwise.cli.internal.common.BadInputException;
import dev.fieldwise.cli.internal.common.Catalog;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.common.Secrets;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fieldwise diff}. */
@Command(
        name = "diff",
        sortOptions = false,
        customSynopsis = {"fieldwise diff OLD NEW [OPTIONS]", "       fieldwise diff -f CONFIG --live LIVE [OPTIONS]"},
        description = "Compare two sets of manifests by topology, or preview an apply.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise diff main/ branch/ -o markdown > comment.md",
            "  fieldwise diff old.yaml new.yaml --ignore .spec.replicas",
            "  fieldwise diff -f web.yaml --live snapshot.yaml --field-manager ci"
        })
public final class DiffCommand implements Callable<Integer> {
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

    @Parameters(
            paramLabel = "OLD NEW",
            hideParamSyntax = true,
            description = "Two files or folders. One may be - for standard input.")
    List<String> sources = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "text (the default), json, json-patch or markdown.")
    Format format = Format.TEXT;

    @Mixin
    ComparisonOptions comparison = new ComparisonOptions();

    @Mixin
    Secrets secrets = new Secrets();

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    @Mixin(name = "apply")
    ApplyInputs apply = new ApplyInputs();

    @Spec
    @Nullable
    CommandSpec spec;

    private final Console console;
    private List<Ignored> ignored = List.of();

    public DiffCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        ignored = comparison.ignored(console);
        List<String> applyFlags = applyFlagsGiven();
        if (sources.size() == 2 && applyFlags.isEmpty()) {
            return report(compareFiles(), false);
        }
        if (!sources.isEmpty() || !applyFlags.containsAll(List.of("--filename", "--live"))) {
            throw new BadInputException(
                    sources.size() == 2
                            ? applyFlags.get(0) + " belongs to the preview of an apply, and does not go with OLD NEW"
                            : "give either OLD NEW, or -f CONFIG and --live LIVE");
        }
        ApplyRun run = apply.run(console, schemaOptions);
        if (run.attempts().stream().anyMatch(attempt -> attempt.refusal() != null)) {
            return new FailureReport(console, run.catalog(), secrets).report(run.attempts());
        }
        ApplyPreview preview = new ApplyPreview(run.handler(), run.catalog(), ignored, secrets);
        return report(run.attempts().stream().map(preview::of).toList(), true);
    }

    private List<String> applyFlagsGiven() {
        CommandSpec command = requireNonNull(spec);
        List<String> given = new ArrayList<>();
        // A lambda over picocli's options would keep their classes out of the class archive.
        for (OptionSpec option : requireNonNull(command.mixins().get("apply")).options()) {
            if (!List.of("--namespace", "--exclude").contains(option.longestName())
                    && command.commandLine().getParseResult().hasMatchedOption(option)) {
                given.add(option.longestName());
            }
        }
        return given;
    }

    private List<ObjectDiff> compareFiles() {
        InputFiles files = new InputFiles(console);
        List<FileComparison.Source> sides = comparison.read(sources, apply.exclusions(), console);
        List<Document> all =
                sides.stream().flatMap(side -> side.documents().stream()).toList();
        Catalog catalog = new Catalog(schemaOptions.loadLeniently(files, all, console), console);
        return new FileComparison(new Comparing(catalog, ignored, secrets), apply.namespace(), console)
                .compare(sides.get(0), sides.get(1), format != Format.JSON_PATCH);
    }

    private int report(List<ObjectDiff> diffs, boolean isPreview) {
        ignored.forEach(path -> path.warnIfUnused(console));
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
