package dev.fieldwise.cli.internal.common;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The {@code --schema} flag, which every command takes. */
public final class SchemaOptions {
    @Option(
            names = "--schema",
            paramLabel = "FILE|DIR",
            description = "CRDs or OpenAPI documents, on top of the bundled Kubernetes kinds. Repeatable.")
    List<String> sources = new ArrayList<>();

    public List<String> sources() {
        return sources;
    }

    /** The settings of this flag and those others. It prints nothing, since a catalog passes on what was found. */
    public ClusterSettings settings(Console console, ClusterOptions cluster) {
        ClusterSettings settings = cluster.settings();
        for (String source : sources) {
            settings = settings.withSchemas(read(new InputFiles(console), source));
        }
        return settings;
    }

    /** The same for a command that has no flags for the cluster. */
    public ClusterSettings settings(Console console) {
        return settings(console, new ClusterOptions());
    }

    /** The CRDs and OpenAPI documents in these files and folders, each of which must hold one. */
    public static List<Document> documents(InputFiles files, List<String> sources) {
        return sources.stream()
                .flatMap(source -> files.logged(read(files, source)).documents().stream())
                .filter(document -> Schemas.isSchemaDocument(document.value()))
                .toList();
    }

    /** The bundled kinds, then those of a cluster if one was read, then those of the flag. */
    public Schemas load(Console console, Manifests cluster) {
        // A catalog loads many classes, which a short command feels.
        return sources.isEmpty() && cluster.clusters().isEmpty()
                ? Schemas.kubernetes()
                : Catalog.of(settings(console), cluster, console::warn).schemas();
    }

    private static Manifests read(InputFiles files, String source) {
        Manifests read = files.manifests(List.of(source), new ManifestLoader()).requireReadable();
        if (read.clusters().isEmpty()
                && read.documents().stream().map(Document::value).noneMatch(Schemas::isSchemaDocument)) {
            throw new BadInputException(source + ": there is no CustomResourceDefinition or OpenAPI document in it");
        }
        return read;
    }
}
