package dev.fieldwise.cli.internal.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.OutputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.common.TypeFlag;
import dev.fieldwise.cli.internal.sources.BuildFlags;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.schema.Lint;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.LintWarning;
import dev.fieldwise.yaml.Document;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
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
    private static final String BASELINE_HEADER = "# fieldwise lint baseline, format 1";

    @Parameters(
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
    BuildFlags build = new BuildFlags();

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    @Mixin
    TypeFlag type = new TypeFlag();

    private final Console console;

    public LintCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (sources.isEmpty()
                && build.folders().isEmpty()
                && schemaOptions.sources().isEmpty()) {
            throw new BadInputException("name the schemas to check");
        }
        if (writeBaseline && (baseline == null || baseline.equals("-"))) {
            throw new BadInputException("--write-baseline needs --baseline FILE");
        }
        InputFiles files = new InputFiles(console);
        List<Document> previous = documents(files, previousSources);
        Schemas builtIn = schemaOptions.builtInKinds(console);
        previous.forEach(builtIn::with);
        CrdFaults faults = new CrdFaults(builtIn);
        Lint lint = new Lint(previous.stream().map(Document::value).toList());
        List<String> checked = Stream.concat(sources.stream(), schemaOptions.sources().stream())
                .toList();
        List<LintReport> found = new ArrayList<>();
        console.forEach(
                "checking",
                withType(
                        Stream.concat(
                                        documents(files, checked).stream(),
                                        build.readWith(List.of(), new ManifestLoader(), console).documents().stream()
                                                .filter(built -> Schemas.isSchemaDocument(built.value())))
                                .toList(),
                        lint),
                document -> found.addAll(reportsOn(document, lint, faults)));
        List<LintReport> reported = baseline == null ? found : beyond(baseline, found, files);
        reported.forEach(report -> console.print(report.toString()));
        return reported.isEmpty() ? ExitCode.DONE : ExitCode.FINDINGS;
    }

    private List<Document> documents(InputFiles files, List<String> names) {
        return type.isGiven()
                ? files.logged(files.manifests(names, new ManifestLoader().plain()))
                        .documents()
                : SchemaOptions.documents(files, names);
    }

    private List<Document> withType(List<Document> documents, Lint lint) {
        List<Document> holders = documents.stream()
                .filter(each ->
                        !type.isGiven() || lint.check(each.value(), type.name()).isPresent())
                .toList();
        if (holders.isEmpty() && type.isGiven()) {
            throw new BadInputException("--type: no definition named " + type.name());
        }
        return holders;
    }

    private List<LintReport> reportsOn(Document document, Lint lint, CrdFaults faults) {
        List<LintWarning> warnings =
                type.isGiven() ? lint.check(document.value(), type.name()).orElseThrow() : lint.check(document.value());
        return Stream.concat(
                        warnings.stream().map(warning -> LintReport.of(warning, document)),
                        faults.beside(warnings, document).stream())
                .sorted(Comparator.comparingInt(report -> report.position().line()))
                .toList();
    }

    /** What the baseline does not excuse. A new one excuses all that it can. */
    private List<LintReport> beyond(String file, List<LintReport> found, InputFiles files) {
        boolean creates = writeBaseline && !new File(file).exists();
        List<String> unused = new ArrayList<>(creates ? List.of() : files.lines(file));
        if (!unused.isEmpty() && !unused.get(0).equals(BASELINE_HEADER)) {
            throw new BadInputException(
                    file + ": a baseline that this release can read starts with '" + BASELINE_HEADER + "'");
        }
        unused.removeIf(line -> line.startsWith("#"));
        List<String> used = new ArrayList<>();
        List<LintReport> beyond = new ArrayList<>();
        for (LintReport report : found) {
            if (report.isExcusable() && (creates || unused.remove(report.entry()))) {
                used.add(report.entry());
            } else {
                beyond.add(report);
            }
        }
        if (!writeBaseline) {
            unused.forEach(entry -> console.warn(file + ": this is fixed, so drop it with --write-baseline: " + entry));
        } else if (creates || !unused.isEmpty()) {
            String entries = used.stream().sorted().map(entry -> entry + "\n").collect(joining());
            OutputFiles.replace(file, (BASELINE_HEADER + "\n" + entries).getBytes(UTF_8));
            console.report(file + " now holds " + Text.count(used.size(), "warning"));
        }
        if (writeBaseline && !creates && !beyond.isEmpty()) {
            console.warn("a baseline never grows, so the new warnings are not added to " + file);
        }
        return beyond;
    }
}
