package dev.fieldwise.cli;

import dev.fieldwise.handler.Target;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fieldwise apply}. It prints every object or none. */
@Command(
        name = "apply",
        sortOptions = false,
        sortSynopsis = false,
        description = "Apply manifests to live objects, and print what the cluster would store.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  fieldwise apply -f web.yaml > live.yaml",
            "  kubectl get deployment web -o yaml --show-managed-fields |",
            "    fieldwise apply -f web.yaml --live - --field-manager ci"
        })
final class ApplyCommand implements Callable<Integer> {
    @Option(
            names = {"-f", "--filename"},
            required = true,
            paramLabel = "CONFIG",
            description = "The manifests: a file, a folder, or - for standard input. Repeatable.")
    List<String> configSources = new ArrayList<>();

    @Option(
            names = "--live",
            paramLabel = "LIVE",
            description = "The objects as they are now, with their managedFields. Any other is created. Repeatable.")
    List<String> liveSources = new ArrayList<>();

    @Mixin
    ApplyFlags flags = new ApplyFlags();

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAME",
            description = "For manifests that name none. Default: that of the live object, or else 'default'.")
    String namespace = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "yaml (the default) or json.")
    OutputFormat format = OutputFormat.YAML;

    @Option(names = "--show-secrets", description = "Show a Secret's values in conflicts.")
    boolean showSecrets;

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    private final Console console;

    ApplyCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        flags.check();
        InputFiles files = new InputFiles(console);
        List<Document> configDocuments = files.read(configSources);
        List<Document> liveDocuments = files.read(liveSources);
        if (configDocuments.isEmpty()) {
            throw new BadInputException(String.join(", ", configSources) + ": there is no object to apply");
        }
        if (liveDocuments.isEmpty() && !liveSources.isEmpty()) {
            console.warn("--live holds no object, so every manifest is created");
        }
        List<Manifest> configs = Manifest.allOf(configDocuments);
        Schemas schemas = schemaOptions.load(
                files,
                Stream.concat(liveDocuments.stream(), configDocuments.stream()).toList());
        LiveObjects cluster = new LiveObjects(Manifest.allOf(liveDocuments), schemas, namespace);

        Map<Object, Manifest> lastApplied = new HashMap<>();
        Manifest.allOf(files.read(flags.lastAppliedSources))
                .forEach(last -> lastApplied.put(LiveObjects.identity(cluster.targetOf(last)), last));

        ApplyRun run = new ApplyRun(console, schemas, flags, showSecrets);
        for (Manifest config : configs) {
            Target target = cluster.targetOf(config);
            run.apply(
                    target,
                    config,
                    cluster.find(target),
                    Optional.ofNullable(lastApplied.get(LiveObjects.identity(target))));
        }
        return run.finish(format);
    }
}
