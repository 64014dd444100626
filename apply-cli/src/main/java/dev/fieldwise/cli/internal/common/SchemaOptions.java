package dev.fieldwise.cli.internal.common;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Manifests;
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
            Manifests read = new InputFiles(console)
                    .manifests(List.of(source), new ExcludeFlag())
                    .requireReadable();
            if (read.clusters().isEmpty()
                    && read.documents().stream().map(Document::value).noneMatch(Schemas::isSchemaDocument)) {
                throw new BadInputException(
                        source + ": there is no CustomResourceDefinition or OpenAPI document in it");
            }
            settings = settings.withSchemas(read);
        }
        return settings;
    }

    /** The same for a command that has no flags for the cluster. */
    public ClusterSettings settings(Console console) {
        return settings(console, new ClusterOptions());
    }

    /** The CRDs and OpenAPI documents in these files and folders, each of which must hold one. */
    public static List<Document> documents(InputFiles files, List<String> sources) {
        List<Document> all = new ArrayList<>();
        for (String source : sources) {
            int snapshots = files.clusters().size();
            if (!all.addAll(files.read(source).stream()
                            .filter(document -> Schemas.isSchemaDocument(document.value()))
                            .toList())
                    && files.clusters().size() == snapshots) {
                throw new BadInputException(
                        source + ": there is no CustomResourceDefinition or OpenAPI document in it");
            }
        }
        return all;
    }

    /** The bundled kinds, then a cluster's, then those of the flag. */
    public Schemas load(InputFiles files) {
        List<Document> given = documents(files, sources);
        Schemas schemas = Schemas.kubernetes();
        for (ClusterState cluster : files.clusters()) {
            schemas = cluster.addTo(schemas);
        }
        for (Document document : given) {
            schemas = schemas.with(document);
        }
        return schemas;
    }
}
