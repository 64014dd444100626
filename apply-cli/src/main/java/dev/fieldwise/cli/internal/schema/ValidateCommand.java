package dev.fieldwise.cli.internal.schema;

import dev.fieldwise.cli.internal.cluster.ClusterFlags;
import dev.fieldwise.cli.internal.common.ClusterOptions;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExcludeFlag;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.common.TypeFlag;
import dev.fieldwise.cli.internal.common.UserFlags;
import dev.fieldwise.cli.internal.sources.BuildFlags;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.validate.Validation;
import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
            "  fieldwise validate manifests/ --kubernetes-version 1.33,1.36",
            "  fieldwise validate manifests/ --strict -o sarif > fieldwise.sarif"
        })
public final class ValidateCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON,
        SARIF,
        GITHUB;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(paramLabel = "FILE", description = "Manifests: files, folders, or - for standard input.")
    List<String> sources = new ArrayList<>();

    @Option(
            names = "--strict",
            description =
                    "Also fail on every gap that you can close, such as a kind with no schema, or an object that is there twice.")
    boolean strict;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "text (the default), json, sarif, or github for annotations in GitHub Actions.")
    Format format = Format.TEXT;

    @Mixin
    BuildFlags build = new BuildFlags();

    @Mixin
    ExcludeFlag exclusions = new ExcludeFlag();

    @Mixin
    ClusterFlags clusterFlags = new ClusterFlags();

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAME",
            description =
                    "For manifests that name none, as admission sees them. Default: that of the context, or else 'default'.")
    String namespace = "";

    @Mixin
    UserFlags userFlags = new UserFlags();

    @Mixin
    ClusterOptions clusterOptions = new ClusterOptions();

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    @Mixin
    TypeFlag type = new TypeFlag();

    private final Console console;

    public ValidateCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        type.refuseWith(clusterFlags.isOn(), "--cluster");
        if (sources.isEmpty() && build.folders().isEmpty()) {
            throw new BadInputException("name the manifests: a FILE, or -k DIR");
        }
        Manifests manifests = build.readWith(sources, type.adapt(exclusions.loader()), console);
        if (clusterFlags.isOn()) {
            Manifests cluster =
                    clusterFlags.open(console, namespace).forWrites().kindsOf(manifests.documents());
            manifests = Manifests.concat(List.of(manifests, cluster));
        }
        Validation lenient = Validation.across(
                schemaOptions.versions(),
                manifests,
                userFlags
                        .addTo(type.settings(
                                console,
                                schemaOptions,
                                () -> schemaOptions.settingsForAnyRelease(console, clusterOptions)))
                        .withNamespace(namespace),
                console);
        Validation validation = strict ? lenient.strict() : lenient;
        print(validation);
        if (validation.failures().stream().anyMatch(ValidateCommand::isUnreadable)) {
            return ExitCode.BAD_INPUT;
        }
        return validation.passes() ? ExitCode.DONE : ExitCode.FINDINGS;
    }

    private void print(Validation validation) {
        switch (format) {
            case TEXT -> {
                validation.warningLines().forEach(console::warn);
                validation.failures().stream()
                        .filter(failure -> !isUnreadable(failure))
                        .map(Finding::toString)
                        .forEach(console::print);
            }
            case JSON -> console.out().print(ManifestWriter.json(validation.toJson()));
            case SARIF -> console.out().print(ManifestWriter.json(validation.toSarif()));
            case GITHUB -> validation.toGitHubCommands().forEach(console::print);
        }
        console.out().flush();
        // A runner reads commands from standard error too, and there a file's name would not be escaped.
        if (format != Format.GITHUB) {
            validation.failures().stream()
                    .filter(ValidateCommand::isUnreadable)
                    .map(Finding::toString)
                    .forEach(console::error);
        }
        console.report(validation.summary());
    }

    private static boolean isUnreadable(Finding finding) {
        return finding.code() == Code.UNREADABLE_FILE;
    }
}
