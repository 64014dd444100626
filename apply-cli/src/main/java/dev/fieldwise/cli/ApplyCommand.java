package dev.fieldwise.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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
        List<Manifest> configs = Manifest.allOf(configDocuments);
        Schemas schemas = schemaOptions.load(
                files,
                Stream.concat(liveDocuments.stream(), configDocuments.stream()).toList());
        LiveObjects cluster = new LiveObjects(Manifest.allOf(liveDocuments), schemas, namespace);

        ApplyHandler handler = ApplyHandler.of(schemas);
        FailureReport failures = new FailureReport(console, schemas, showSecrets);
        Map<Object, ObjectNode> results = new LinkedHashMap<>();
        for (Manifest config : configs) {
            Target target = cluster.targetOf(config);
            Optional<Manifest> live = cluster.find(target);
            JsonNode current = results.get(LiveObjects.identity(target));
            if (current != null) {
                console.warn(config.document().position() + ": " + target
                        + " is applied a second time, which replaces the first config");
            } else if (live.isPresent()) {
                current = live.get().value();
                warnIfUntracked(live.get());
            }
            try {
                WriteResult result =
                        handler.write(current, flags.request(config.value()).to(target));
                if (result instanceof WriteResult.Written written) {
                    written.warnings().forEach(console::warn);
                    results.put(LiveObjects.identity(target), written.object());
                } else if (result instanceof WriteResult.Conflicted conflicted) {
                    failures.conflicts(conflicted.conflicts(), target, config);
                }
            } catch (RefusedException refusal) {
                failures.refusal(refusal, target, config, live);
            }
        }

        int exitCode = failures.finish();
        if (exitCode == ExitCode.DONE) {
            console.out().print(format.print(List.copyOf(results.values())));
        }
        return exitCode;
    }

    private void warnIfUntracked(Manifest live) {
        JsonNode metadata = live.value().path("metadata");
        if (metadata.has("uid") && !metadata.has("managedFields")) {
            console.warn(live.document().position().source()
                    + " lacks managedFields, so owners are unknown; get it with kubectl's --show-managed-fields");
        }
    }
}
