package dev.fieldwise.cli.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.OutputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.schema.Lint;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.LintWarning;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code fieldwise lint}. */
@Command(
        name = "lint",
        sortOptions = false,
        description =
                "Check the topology tags of CRDs and OpenAPI documents, and find what a cluster refuses in a CRD.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise lint crds/ --baseline known.txt --write-baseline",
            "  fieldwise lint crds/ --baseline known.txt --previous released-crds/"
        })
public final class LintCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "SCHEMA",
            description = "CRDs or OpenAPI documents: files, folders, or - for standard input.")
    List<String> sources = new ArrayList<>();

    @Option(names = "--baseline", paramLabel = "FILE", description = "The known warnings, which are not reported.")
    @Nullable
    String baseline;

    @Option(
            names = "--write-baseline",
            description = "Create the baseline, or drop from it what is fixed. It never adds to one that exists.")
    boolean writeBaseline;

    @Option(
            names = "--previous",
            paramLabel = "FILE|DIR",
            description = "The schemas as they were, to report changes of topology. Repeatable.")
    List<String> previousSources = new ArrayList<>();

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    private final Console console;

    private record Found(LintReport warning, Position position) {}

    public LintCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (writeBaseline && (baseline == null || baseline.equals("-"))) {
            throw new BadInputException("--write-baseline needs --baseline FILE");
        }
        InputFiles files = new InputFiles(console);
        List<Document> previous = SchemaOptions.documents(files, previousSources);
        previous.forEach(Schemas.kubernetes()::with);
        Lint lint = new Lint(previous.stream().map(Document::value).toList());
        List<Found> found = new ArrayList<>();
        console.forEach(
                "checking",
                SchemaOptions.documents(
                        files,
                        Stream.concat(sources.stream(), schemaOptions.sources().stream())
                                .toList()),
                document -> reportsOn(document.value(), lint)
                        .map(warning -> new Found(warning, document.position(warning.place())))
                        .sorted(Comparator.comparingInt(each -> each.position.line()))
                        .forEach(found::add));

        List<Found> reported = baseline == null ? found : beyond(baseline, found, files);
        for (Found each : reported) {
            LintReport warning = each.warning;
            String field =
                    warning.field().isEmpty() || warning.field().equals(warning.message()) ? "" : " " + warning.field();
            console.print(each.position + ": " + warning.subject() + field + ": " + warning.message() + " ["
                    + warning.rule() + "]");
        }
        return reported.isEmpty() ? ExitCode.DONE : ExitCode.FINDINGS;
    }

    private static Stream<LintReport> reportsOn(JsonNode document, Lint lint) {
        List<LintWarning> warnings = lint.check(document);
        return Stream.concat(warnings.stream().map(LintReport::of), CrdFaults.beside(warnings, document).stream());
    }

    /** What the baseline does not excuse. It never excuses a schema that cannot be loaded. */
    private List<Found> beyond(String file, List<Found> found, InputFiles files) {
        Predicate<Found> isExcusable = each -> !each.warning.rule().equals(LintWarning.Rule.INVALID_SCHEMA.toString());
        boolean creates = writeBaseline && !new File(file).exists();
        List<String> unused = new ArrayList<>(
                creates
                        ? found.stream()
                                .filter(isExcusable)
                                .map(each -> Baseline.entryOf(each.warning))
                                .toList()
                        : Baseline.parse(file, files.lines(file)));
        List<String> used = new ArrayList<>();
        List<Found> beyond = new ArrayList<>();
        for (Found each : found) {
            String entry = Baseline.entryOf(each.warning);
            if (isExcusable.test(each) && unused.remove(entry)) {
                used.add(entry);
            } else {
                beyond.add(each);
            }
        }
        if (!writeBaseline) {
            unused.forEach(entry -> console.warn(file + ": this is fixed, so drop it with --write-baseline: " + entry));
        } else if (creates || !unused.isEmpty()) {
            OutputFiles.replace(file, Baseline.print(used));
            console.report(file + " now holds " + Text.count(used.size(), "warning"));
        }
        if (writeBaseline && !creates && !beyond.isEmpty()) {
            console.warn("a baseline never grows, so the new warnings are not added to " + file);
        }
        return beyond;
    }
}
