package dev.fieldwise.cli.internal.diff;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.cli.internal.apply.ApplyInputs;
import dev.fieldwise.cli.internal.cluster.PruneFlags;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.common.SecretsFlag;
import dev.fieldwise.cli.internal.common.TypeFlag;
import dev.fieldwise.cli.internal.sources.DeployerFlags;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.diff.DiffOptions;
import dev.fieldwise.manifests.diff.ManifestDiff;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fieldwise diff}. */
@Command(
        name = "diff",
        sortOptions = false,
        customSynopsis = {
            "fieldwise diff OLD NEW [OPTIONS]",
            "       fieldwise diff -k OLD NEW [OPTIONS]",
            "       fieldwise diff --base REVISION [-k] PATH [OPTIONS]",
            "       fieldwise diff (-f CONFIG | -k DIR | --flux FILE) (--live LIVE | --cluster) [OPTIONS]"
        },
        description = "Compare two sets of manifests by topology, or preview an apply.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise diff main/ branch/ -o markdown > comment.md",
            "  fieldwise diff --base origin/main -k overlays/prod",
            "  fieldwise diff --flux clusters/prod/apps.yaml --cluster",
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

    @Option(
            names = "--base",
            paramLabel = "REVISION",
            description = "Compare PATH with what it was in this revision of git.")
    @Nullable
    String base;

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
    DeployerFlags deployer = new DeployerFlags();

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
        List<String> applyFlags = applyFlagsGiven();
        List<String> sides = sides();
        output.check(!applyFlags.isEmpty());
        DiffOptions options = comparison
                .options(console)
                .showSecrets(secrets.areShown())
                .compareOwners(output.comparesOwners)
                .findRenames(output.format != ReportOptions.Format.JSON_PATCH)
                .namespace(apply.namespace())
                .progress(console);
        type.refuseWith(output.comparesOwners, "--ownership");
        type.refuseWith(!applyFlags.isEmpty(), "the preview of an apply");
        if (sides.size() == (base == null ? 2 : 1) && applyFlags.isEmpty()) {
            OldAndNew both = new OldAndNew(
                    console,
                    type.adapt(comparison.readsAllFiles ? apply.loader().allFiles() : apply.loader()),
                    apply.build.folders().isEmpty() ? null : apply.build.kustomize(),
                    (before, after) -> ManifestDiff.between(
                            before,
                            after,
                            type.settings(console, schemaOptions, () -> schemaOptions.settings(console)),
                            options));
            return output.print(
                    console,
                    base == null ? both.compare(sides.get(0), sides.get(1)) : both.compareWith(base, sides.get(0)));
        }
        if (base != null) {
            throw new BadInputException("--base takes one PATH, and does not go with the preview of an apply");
        }
        if (!sources.isEmpty() || !(applyFlags.contains("--live") || applyFlags.contains("--cluster"))) {
            throw new BadInputException(
                    sources.size() == 2 && !applyFlags.isEmpty()
                            ? applyFlags.get(0) + " belongs to the preview of an apply, and does not go with OLD NEW"
                            : "give either OLD NEW, or -f CONFIG and --live LIVE or --cluster");
        }
        return output.print(
                console, ManifestDiff.of(apply.preview(console, schemaOptions, pruneFlags, deployer), options));
    }

    /** What is to be compared, in the order of the command line. */
    private List<String> sides() {
        List<String> sides = new ArrayList<>();
        Iterator<String> plain = sources.iterator();
        Iterator<String> built = apply.build.folders().iterator();
        for (ArgSpec argument :
                requireNonNull(spec).commandLine().getParseResult().matchedArgs()) {
            Iterator<String> from = argument.isPositional()
                    ? plain
                    : ((OptionSpec) argument).longestName().equals("--kustomize") ? built : Collections.emptyIterator();
            if (from.hasNext()) {
                sides.add(from.next());
            }
        }
        plain.forEachRemaining(sides::add);
        return sides;
    }

    private List<String> applyFlagsGiven() {
        CommandSpec command = requireNonNull(spec);
        List<String> given = new ArrayList<>();
        // A lambda over picocli's options would keep their classes out of the class archive.
        for (OptionSpec option : requireNonNull(command.mixins().get("apply")).options()) {
            if (!List.of("--namespace", "--exclude", "--kustomize", "--kustomize-flag")
                            .contains(option.longestName())
                    && command.commandLine().getParseResult().hasMatchedOption(option)) {
                given.add(option.longestName());
            }
        }
        deployer.given().ifPresent(given::add);
        pruneFlags.selector(deployer.given()).ifPresent(selector -> given.add("--prune"));
        return given;
    }
}
