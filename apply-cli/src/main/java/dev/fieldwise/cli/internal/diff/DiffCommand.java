package dev.fieldwise.cli.internal.diff;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.cli.internal.apply.ApplyInputs;
import dev.fieldwise.cli.internal.apply.ApplyRun;
import dev.fieldwise.cli.internal.apply.Outlook;
import dev.fieldwise.cli.internal.cluster.PruneFlags;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.common.Secrets;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.compare.IgnoreRule;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
    Secrets secrets = new Secrets();

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    @Mixin(name = "apply")
    ApplyInputs apply = new ApplyInputs();

    @Mixin
    PruneFlags pruneFlags = new PruneFlags();

    @Spec
    @Nullable
    CommandSpec spec;

    private final Console console;
    private List<IgnoreRule> ignored = List.of();

    public DiffCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        output.check(sources.isEmpty());
        ignored = comparison.ignored(console);
        List<String> applyFlags = applyFlagsGiven();
        if (sources.size() == 2 && applyFlags.isEmpty()) {
            return report(compareFiles(), List.of(), false);
        }
        if (!sources.isEmpty()
                || !applyFlags.contains("--filename")
                || !(applyFlags.contains("--live") || applyFlags.contains("--cluster"))) {
            throw new BadInputException(
                    sources.size() == 2
                            ? applyFlags.get(0) + " belongs to the preview of an apply, and does not go with OLD NEW"
                            : "give either OLD NEW, or -f CONFIG and --live LIVE or --cluster");
        }
        Outlook outlook = apply.run(console, schemaOptions, pruneFlags.selector());
        ApplyRun run = outlook.run();
        ApplyPreview preview = new ApplyPreview(run.handler(), run.catalog(), ignored, secrets);
        return report(
                preview.of(outlook),
                outlook.notes().stream().map(Object::toString).toList(),
                true);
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

    private List<ObjectDiff> compareFiles() {
        InputFiles compared = comparison.files(console);
        List<FileComparison.Source> sides = comparison.read(sources, apply.exclusions(), compared);
        InputFiles files = new InputFiles(console);
        compared.clusters().forEach(files::learn);
        List<Document> all =
                sides.stream().flatMap(side -> side.documents().stream()).toList();
        Catalog catalog = new Catalog(schemaOptions.loadLeniently(files, all, console), console::warn);
        Comparing comparing = new Comparing(catalog, ignored, secrets);
        List<ObjectDiff> diffs = new FileComparison(comparing, apply.namespace(), console)
                .compare(
                        sides.get(0),
                        sides.get(1),
                        output.format != ReportOptions.Format.JSON_PATCH && !output.comparesOwners);
        return withUnread(
                output.comparesOwners
                        ? new OwnershipComparison(comparing, apply.namespace()).addTo(diffs, sides.get(0), sides.get(1))
                        : diffs,
                compared.clusters());
    }

    /** What a snapshot could not read has neither come nor gone, and is not known to be the same. */
    private static List<ObjectDiff> withUnread(List<ObjectDiff> diffs, List<ClusterState> snapshots) {
        Map<ObjectId, String> unread = new LinkedHashMap<>();
        snapshots.forEach(snapshot -> unread.putAll(snapshot.unread()));
        return Stream.concat(
                        diffs.stream().filter(diff -> !unread.containsKey(ObjectId.of(diff.target()))),
                        unread.entrySet().stream()
                                .map(object ->
                                        ObjectDiff.notPreviewed(object.getKey().withoutVersion(), object.getValue())))
                .toList();
    }

    private int report(List<ObjectDiff> diffs, List<String> notes, boolean isPreview) {
        ignored.forEach(path -> path.unused().ifPresent(console::warn));
        return output.print(console, diffs, notes, isPreview);
    }
}
