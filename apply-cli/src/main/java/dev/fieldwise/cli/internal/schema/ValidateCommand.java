package dev.fieldwise.cli.internal.schema;

import dev.fieldwise.cli.internal.cluster.ClusterFlags;
import dev.fieldwise.cli.internal.common.ClusterOptions;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.Exclusions;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.validate.Report;
import dev.fieldwise.cli.internal.validate.Validation;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code fieldwise validate}. */
@Command(
        name = "validate",
        sortOptions = false,
        description = "Find all that a cluster would refuse in manifests, if they were created.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise validate manifests/ --schema crds/",
            "  fieldwise validate manifests/ --strict -o sarif > fieldwise.sarif"
        })
public final class ValidateCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "Manifests: files, folders, or - for standard input.")
    List<String> sources = new ArrayList<>();

    @Option(
            names = "--strict",
            description =
                    "Also fail on a kind with no schema, an object or a key that is there twice, and no object at all.")
    boolean strict;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "text (the default), json, sarif, or github for annotations in GitHub Actions.")
    Report.Format format = Report.Format.TEXT;

    @Mixin
    Exclusions exclusions = new Exclusions();

    @Mixin
    ClusterFlags clusterFlags = new ClusterFlags();

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAME",
            description = "Taken as kubectl takes it. No finding depends on it.")
    String namespace = "";

    @Mixin
    ClusterOptions clusterOptions = new ClusterOptions();

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    private final Console console;

    public ValidateCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        InputFiles files = new InputFiles(console);
        Validation validation = new Validation(console, strict);
        List<Document> documents = validation.read(files, sources, exclusions);
        if (clusterFlags.isOn()) {
            clusterFlags
                    .open(console, files, namespace)
                    .forWrites()
                    .kindsOf(documents)
                    .read();
        }
        Catalog catalog = new Catalog(schemaOptions.loadLeniently(files, documents, console), console::warn);
        clusterOptions.follow(files.clusters());
        Report report = validation.check(documents, catalog, clusterOptions, files.clusters());
        report.print(format, console);
        return report.exitCode();
    }
}
