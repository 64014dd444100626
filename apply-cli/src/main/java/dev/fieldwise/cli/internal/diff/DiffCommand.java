package dev.fieldwise.cli.internal.diff;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.cli.internal.apply.ApplyInputs;
import dev.fieldwise.cli.internal.cluster.PruneFlags;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.common.SecretsFlag;
import dev.fieldwise.cli.internal.common.TypeFlag;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.diff.DiffOptions;
import dev.fieldwise.manifests.diff.ManifestDiff;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fieldwise diff}. */
@Command(
        name = "diff",
        sortOptions = false,
        customSynopsis = {
            "fieldwise diff OLD NEW [OPTIONS]",
            "       fieldwise diff -f CONFIG (--live LIVE | --cluster) [OPTIONS]"
        },
        description = "Compare two sets of manifests by topology, or preview an apply.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise diff main/ branch/ -o markdown > comment.md",
            "  fieldwise diff old.yaml new.yaml --ignore .spec.replicas",
            "  fieldwise diff --ownership before.yaml after.yaml",
            "  fieldwise diff -f web.yaml --live snapshot.yaml --field-manager ci"
        })
public final class DiffCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "OLD NEW",
            hideParamSyntax = true,
            description = "Two files or folders. One may be - for standard input.")
    List<String> sources = new ArrayList<>();

    @Mixin
    ReportOptions output = new ReportOptions();

    @Mixin
    ComparisonOptions comparison = new ComparisonOptions();

    @Mixin
    SecretsFlag secrets = new SecretsFlag();

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    @Mixin
    TypeFlag type = new TypeFlag();

    @Mixin(name = "apply")
    ApplyInputs apply = new ApplyInputs();

    @Mixin
    PruneFlags pruneFlags = new PruneFlags();

    @Spec
    @Nullable
    CommandSpec spec;

    private final Console console;

    public DiffCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        output.check(sources.isEmpty());
        DiffOptions options = comparison
                .options(console)
                .showSecrets(secrets.areShown())
                .compareOwners(output.comparesOwners)
                .findRenames(output.format != ReportOptions.Format.JSON_PATCH)
                .namespace(apply.namespace())
                .progress(console);
        List<String> applyFlags = applyFlagsGiven();
        type.refuseWith(output.comparesOwners, "--ownership");
        type.refuseWith(!applyFlags.isEmpty(), "the preview of an apply");
        if (sources.size() == 2 && applyFlags.isEmpty()) {
            InputFiles files = new InputFiles(console);
            ManifestLoader loader =
                    type.adapt(comparison.readsAllFiles ? apply.loader().allFiles() : apply.loader());
            Manifests before = files.manifests(sources.subList(0, 1), loader);
            Manifests after = files.manifests(sources.subList(1, 2), loader);
            files.readable(Manifests.concat(List.of(before, after)));
            return output.print(
                    console,
                    ManifestDiff.between(
                            before,
                            after,
                            type.settings(console, schemaOptions, () -> schemaOptions.settings(console)),
                            options));
        }
        if (!sources.isEmpty()
                || !applyFlags.contains("--filename")
                || !(applyFlags.contains("--live") || applyFlags.contains("--cluster"))) {
            throw new BadInputException(
                    sources.size() == 2
                            ? applyFlags.get(0) + " belongs to the preview of an apply, and does not go with OLD NEW"
                            : "give either OLD NEW, or -f CONFIG and --live LIVE or --cluster");
        }
        return output.print(
                console, ManifestDiff.of(apply.preview(console, schemaOptions, pruneFlags.selector()), options));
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
        pruneFlags.selector().ifPresent(selector -> given.add("--prune"));
        return given;
    }
}
