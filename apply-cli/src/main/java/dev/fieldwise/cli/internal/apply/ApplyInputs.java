package dev.fieldwise.cli.internal.apply;

import dev.fieldwise.cli.internal.common.BadInputException;
import dev.fieldwise.cli.internal.common.Catalog;
import dev.fieldwise.cli.internal.common.ClusterOptions;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.Exclusions;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.Manifest;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.handler.Target;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.HashMap;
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
    ApplyFlags flags = new ApplyFlags();

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAME",
            description = "For manifests that name none. Default: that of the live object, or else 'default'.")
    String namespace = "";

    @Mixin
    ClusterOptions clusterOptions = new ClusterOptions();

    public String namespace() {
        return namespace;
    }

    public Exclusions exclusions() {
        return exclusions;
    }

    /** Reads the files, and applies each manifest. */
    public ApplyRun run(Console console, SchemaOptions schemaOptions) {
        if (configSources.isEmpty()) {
            throw new BadInputException("give the manifests with -f, or --filename");
        }
        flags.check();
        InputFiles files = new InputFiles(console);
        List<Document> configDocuments = files.read(configSources, exclusions);
        List<Document> liveDocuments = files.read(liveSources);
        if (configDocuments.isEmpty()) {
            throw new BadInputException(String.join(", ", configSources) + ": there is no object to apply");
        }
        if (liveDocuments.isEmpty() && !liveSources.isEmpty()) {
            console.warn("--live holds no object, so every manifest is created");
        }
        List<Manifest> configs = Manifest.allOf(configDocuments);
        Catalog catalog = new Catalog(
                schemaOptions.load(
                        files,
                        Stream.concat(liveDocuments.stream(), configDocuments.stream())
                                .toList()),
                console);
        LiveObjects cluster = new LiveObjects(Manifest.allOf(liveDocuments), catalog, namespace);
        Map<Object, Manifest> lastApplied = new HashMap<>();
        Manifest.allOf(files.read(flags.lastAppliedSources))
                .forEach(last -> lastApplied.put(LiveObjects.identity(cluster.targetOf(last)), last));

        ApplyRun run = new ApplyRun(console, catalog, flags, clusterOptions);
        console.forEach("applying", configs, config -> {
            Target target = cluster.targetOf(config);
            run.apply(
                    target,
                    config,
                    cluster.find(target),
                    Optional.ofNullable(lastApplied.get(LiveObjects.identity(target))));
        });
        return run;
    }
}
