package dev.fieldwise.cli.internal.ownership;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.cluster.ClusterFlags;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.cli.internal.common.SecretsFlag;
import dev.fieldwise.cli.internal.sources.BuildFlags;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.manifests.internal.objects.TrackedObject;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.yaml.Document;
import java.io.File;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The live objects that a command is given. */
final class LiveSource {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "FILE",
            description = {
                "Live objects, from 'kubectl get -o yaml --show-managed-fields': a file, a folder, or - for standard input.",
                "With --cluster: manifests, an object such as deploy/web, or a kind."
            })
    String source = "";

    @Mixin
    BuildFlags build = new BuildFlags();

    @Mixin
    ClusterFlags clusterFlags = new ClusterFlags();

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAME",
            description = "With --cluster: as for kubectl.")
    String namespace = "";

    @Option(
            names = {"-l", "--selector"},
            paramLabel = "LABELS",
            description = "With --cluster and a kind: only its objects with these labels.")
    @Nullable
    String selector;

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    @Mixin
    SecretsFlag secrets = new SecretsFlag();

    List<TrackedObject> read(Console console, Subresource subresource) {
        return TrackedObject.allOf(manifests(console), schemaOptions.settings(console), subresource, console::warn);
    }

    Manifests manifests(Console console) {
        if (source.isEmpty() == build.folders().isEmpty() || (source.isEmpty() && !clusterFlags.isOn())) {
            throw new BadInputException("give either a FILE, or -k DIR with --cluster");
        }
        Manifests live = clusterFlags.isOn() ? readCluster(console) : readFile(console);
        if (live.documents().isEmpty()) {
            throw new BadInputException(source + ": there is no object in it");
        }
        return live;
    }

    private Manifests readFile(Console console) {
        if (selector != null || !namespace.isEmpty()) {
            throw new BadInputException((selector != null ? "--selector" : "--namespace") + " needs --cluster");
        }
        Manifests read = new InputFiles(console).read(source);
        for (ClusterState snapshot : read.clusters()) {
            snapshot.unread().forEach((object, reason) -> console.warn(object + " is left out: " + reason));
        }
        // Its findings have been told.
        return new Manifests(read.documents(), List.of(), read.clusters(), List.of(), List.of());
    }

    /** Folders are often called as kinds are, so one is meant only if no selector is given. */
    private Manifests readCluster(Console console) {
        boolean isFile = source.equals("-") || source.matches("(?i).*\\.(yaml|yml|json)") || new File(source).exists();
        if (!source.isEmpty() && (selector != null || !isFile)) {
            Manifests found =
                    clusterFlags.open(console, namespace).objectsCalled(source, Optional.ofNullable(selector));
            if (found.documents().isEmpty()) {
                throw new BadInputException(source + ": the cluster has none"
                        + (selector == null ? "" : " with the labels " + selector) + " in this namespace");
            }
            return found;
        }
        List<Document> manifests = new InputFiles(console)
                .logged(build.readWith(source.isEmpty() ? List.of() : List.of(source), new ManifestLoader(), console))
                .documents();
        Manifest.allOf(manifests);
        Manifests found = clusterFlags.open(console, namespace).objectsOf(manifests, Optional.empty());
        for (ClusterState cluster : found.clusters()) {
            BadInputException.throwIfAny(cluster.unread().entrySet().stream()
                    .map(object -> object.getKey() + ": " + object.getValue())
                    .toList());
            cluster.absent().forEach(object -> console.warn(object + " is not in the cluster"));
        }
        if (found.documents().isEmpty()) {
            throw new BadInputException(source + ": none of its objects is in the cluster");
        }
        return found;
    }

    /** An output that is meant to be sent cannot have a mask in it. So it is refused if it holds a credential from the cluster. */
    void requireNoCredentials(String output, TrackedObject live, JsonNode object, String printedPart) {
        if (!clusterFlags.isOn()) {
            return;
        }
        Mask mask = secrets.maskFor(live.catalog(), List.of(live.manifest().value(), object));
        if (!mask.over(FieldPath.ROOT, object).at(printedPart).equals(object.at(printedPart))) {
            throw new BadInputException(
                    output + " would show values of " + live.manifest().target() + "; allow that with --show-secrets");
        }
    }

    /** Refuses a name that owns nothing, which is most likely misspelt. */
    void requireManager(String manager, Subresource subresource, List<TrackedObject> objects) {
        if (objects.stream().noneMatch(object -> object.hasEntryOf(manager, subresource))) {
            List<String> owners = objects.stream()
                    .flatMap(object -> object.entries().stream())
                    .map(entry -> entry.owner().manager()
                            + (entry.owner().subresource().isEmpty()
                                    ? ""
                                    : " (through " + entry.owner().subresource() + ")"))
                    .distinct()
                    .toList();
            throw new BadInputException(source + ": the manager " + manager + " owns nothing in it"
                    + (" through " + (subresource == Subresource.NONE ? "the main resource" : subresource.wireName()))
                    + (owners.isEmpty() ? "" : "; its managers are " + String.join(", ", owners)));
        }
    }
}
