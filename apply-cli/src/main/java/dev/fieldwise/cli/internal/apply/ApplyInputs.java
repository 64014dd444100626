package dev.fieldwise.cli.internal.apply;

import dev.fieldwise.cli.internal.cluster.ClusterFlags;
import dev.fieldwise.cli.internal.common.ClusterOptions;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.Exclusions;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.live.LiveObjects;
import dev.fieldwise.manifests.internal.live.SnapshotGaps;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say what to apply to what. */
public final class ApplyInputs {
    @Option(
            names = {"-f", "--filename"},
            paramLabel = "CONFIG",
            description = "The manifests: a file, a folder, or - for standard input. Repeatable.")
    List<String> configSources = new ArrayList<>();

    @Option(
            names = "--live",
            paramLabel = "LIVE",
            description = "The objects as they are now, with their managedFields. Any other is created. Repeatable.")
    List<String> liveSources = new ArrayList<>();

    @Mixin
    Exclusions exclusions = new Exclusions();

    @Mixin
    ClusterFlags clusterFlags = new ClusterFlags();

    @Mixin
    ApplyFlags flags = new ApplyFlags();

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAME",
            description =
                    "For manifests that name none. Default: that of the context or the live object, or else 'default'.")
    String namespace = "";

    @Mixin
    ClusterOptions clusterOptions = new ClusterOptions();

    public String namespace() {
        return namespace;
    }

    public Exclusions exclusions() {
        return exclusions;
    }

    /** Reads the files, and applies each manifest. With a selector, it also finds what would be pruned. */
    public Outlook run(Console console, SchemaOptions schemaOptions, Optional<String> pruneSelector) {
        if (configSources.isEmpty()) {
            throw new BadInputException("give the manifests with -f, or --filename");
        }
        flags.check();
        InputFiles files = new InputFiles(console);
        List<Document> configDocuments = files.read(configSources, exclusions);
        if (configDocuments.isEmpty()) {
            throw new BadInputException(String.join(", ", configSources) + ": there is no object to apply");
        }
        int excludedFiles = files.skipped().excludedFiles();
        List<Document> liveDocuments = readLive(console, files, configDocuments, pruneSelector);
        clusterOptions.follow(files.clusters());
        Catalog catalog = new Catalog(
                schemaOptions.loadLeniently(
                        files,
                        Stream.concat(liveDocuments.stream(), configDocuments.stream())
                                .toList(),
                        console),
                console::warn);
        LiveObjects cluster = new LiveObjects(Manifest.allOf(liveDocuments), catalog, namespace, files.clusters());
        SnapshotGaps gaps = new SnapshotGaps(files.clusters(), cluster, catalog);
        Map<ObjectId, Manifest> lastApplied = new HashMap<>();
        Manifest.allOf(files.read(flags.lastAppliedSources))
                .forEach(last -> lastApplied.put(ObjectId.of(cluster.targetOf(last)), last));

        ApplyRun run = new ApplyRun(console, catalog, flags, clusterOptions);
        Map<Target, String> unknown = new LinkedHashMap<>();
        Map<Target, String> caveats = new LinkedHashMap<>();
        run.forEach(configDocuments, config -> {
            Target target = cluster.targetOf(config);
            if (gaps.cannotServe(target)) {
                run.refuse(target, config, new Problem(FieldPath.of("kind"), catalog.lackOf(target)));
                return;
            }
            gaps.whyUnknown(target).ifPresentOrElse(reason -> unknown.put(target, reason), () -> {
                gaps.caveat(target).ifPresent(caveat -> caveats.put(target, caveat));
                run.apply(
                                target,
                                config,
                                cluster.find(target),
                                Optional.ofNullable(lastApplied.get(ObjectId.of(target))))
                        .ifPresent(reason -> unknown.put(target, reason));
            });
        });
        List<Manifest> pruned = pruneSelector
                .map(selector -> cluster.pruned(selector, configDocuments))
                .orElse(List.of());
        List<Finding> notes = new ArrayList<>(gaps.missingNamespaces(configDocuments));
        pruneSelector.ifPresent(selector -> notes.addAll(gaps.ofPruning(selector, configDocuments)));
        if (!pruned.isEmpty() && excludedFiles > 0) {
            notes.add(Finding.of(
                    Code.EXCLUDED_FILE, "an object that is only in a file that --exclude names shows as pruned"));
        }
        return new Outlook(run, unknown, caveats, pruned, notes);
    }

    private List<Document> readLive(
            Console console, InputFiles files, List<Document> configs, Optional<String> pruneSelector) {
        if (clusterFlags.isOn()) {
            if (!liveSources.isEmpty()) {
                throw new BadInputException("give either --live or --cluster");
            }
            return clusterFlags
                    .open(console, files, namespace)
                    .forWrites()
                    .objectsOf(configs, pruneSelector)
                    .read();
        }
        List<Document> live = files.read(liveSources);
        if (live.isEmpty() && !liveSources.isEmpty() && files.clusters().isEmpty()) {
            console.warn("--live holds no object, so every manifest is created");
        }
        return live;
    }
}
