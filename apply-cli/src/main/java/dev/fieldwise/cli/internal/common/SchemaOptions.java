package dev.fieldwise.cli.internal.common;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.SchemaCatalogues;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose the kinds, which every command takes. */
public final class SchemaOptions {
    @Option(
            names = "--schema",
            paramLabel = "FILE|DIR",
            description =
                    "CRDs, OpenAPI documents, or a folder of JSON schemas named GROUP/KIND_VERSION.json, on top of the bundled Kubernetes kinds. Repeatable.")
    List<String> sources = new ArrayList<>();

    @Option(
            names = "--kubernetes-version",
            paramLabel = "RELEASE",
            description =
                    "The release of Kubernetes, from 1.32 to 1.37. Default: that of the cluster or the snapshot, or else 1.34. validate takes a list.")
    @Nullable
    String versions;

    public List<String> sources() {
        return sources;
    }

    /** The releases that the flag lists, if it is given. */
    public List<String> versions() {
        return versions == null ? List.of() : List.of(versions.split(",", -1));
    }

    /** The kinds of the chosen release, with none of {@code --schema}. */
    public Schemas builtInKinds() {
        String version = withVersion(ClusterSettings.STOCK).kubernetesVersion();
        return version.isEmpty() ? Schemas.kubernetes() : Schemas.kubernetes(version);
    }

    /** The same, with a warning if the release is not a bundled one. */
    public Schemas builtInKinds(Console console) {
        return versions == null
                ? Schemas.kubernetes()
                : Catalog.of(withVersion(ClusterSettings.STOCK), Manifests.NONE, console::warn)
                        .schemas();
    }

    /** The settings of these flags and those others. It prints nothing, since a catalog passes on what was found. */
    public ClusterSettings settings(Console console, ClusterOptions cluster) {
        return withVersion(settingsForAnyRelease(console, cluster));
    }

    /** The same, for a command that chooses among the {@link #versions} itself. */
    public ClusterSettings settingsForAnyRelease(Console console, ClusterOptions cluster) {
        ClusterSettings settings = cluster.settings();
        for (String source : sources) {
            settings = SchemaCatalogues.isOne(InputFiles.path(source))
                    ? settings.withCatalogue(InputFiles.path(source))
                    : settings.withSchemas(read(new InputFiles(console), source));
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
        return sources.isEmpty() && versions == null && cluster.clusters().isEmpty()
                ? Schemas.kubernetes()
                : Catalog.of(settings(console), cluster, console::warn).schemas();
    }

    private ClusterSettings withVersion(ClusterSettings settings) {
        if (versions().size() > 1) {
            throw new BadInputException("--kubernetes-version takes one release here; only validate takes a list");
        }
        return versions == null ? settings : settings.withKubernetesVersion(versions);
    }

    private static Manifests read(InputFiles files, String source) {
        Manifests read =
                files.manifests(List.of(source), new ManifestLoader().schemas()).requireReadable();
        if (read.clusters().isEmpty()
                && read.documents().stream().map(Document::value).noneMatch(Schemas::isSchemaDocument)) {
            throw new BadInputException(source + ": there is no CustomResourceDefinition or OpenAPI document in it"
                    + (read.documents().stream().anyMatch(each -> each.value().has("$schema"))
                            ? "; a JSON Schema needs --type"
                            : ""));
        }
        return read;
    }
}
