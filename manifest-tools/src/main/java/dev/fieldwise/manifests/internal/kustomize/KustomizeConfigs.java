package dev.fieldwise.manifests.internal.kustomize;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells the documents that steer kustomize from the objects that go to a cluster. */
public final class KustomizeConfigs {
    public static final List<String> FILE_NAMES = List.of("kustomization.yaml", "kustomization.yml", "Kustomization");
    private static final List<String> LISTS_OF_CONFIGS = List.of(
            "generators",
            "transformers",
            "validators",
            "configurations",
            "crds",
            "patches",
            "patchesStrategicMerge",
            "patchesJson6902",
            "replacements");

    private final Set<Path> namedAsConfigs = new HashSet<>();
    private boolean hasKustomization;

    /** For the documents of one folder. */
    public KustomizeConfigs(List<Document> documents) {
        Set<Path> resources = new HashSet<>();
        for (Document document : documents) {
            if (isKustomization(document)) {
                hasKustomization = true;
                Stream.concat(filesNamedIn(document, LISTS_OF_CONFIGS), generatorFiles(document))
                        .forEach(namedAsConfigs::add);
                filesNamedIn(document, List.of("resources")).forEach(resources::add);
            }
        }
        namedAsConfigs.removeAll(resources);
    }

    /** Whether a kustomization takes the file for a patch, a config or a generator's input. */
    public boolean steers(Path file) {
        return namedAsConfigs.contains(file.normalize());
    }

    /** kustomize does without the {@code apiVersion} and the {@code kind}. Flux has a kind of the same name. */
    public static boolean isKustomization(Target target, String file) {
        if (!target.apiVersion().isEmpty()) {
            return Kind.groupOf(target.apiVersion()).equals("kustomize.config.k8s.io");
        }
        return target.kind().isEmpty()
                ? FILE_NAMES.contains(file.replaceFirst("(?s).*[/\\\\]", ""))
                : target.kind().equals("Kustomization");
    }

    public boolean include(Document document) {
        JsonNode annotations = document.value().path("metadata").path("annotations");
        // kustomize leaves a local config out of what it builds. A CRD is still of use as a schema.
        boolean isLocal =
                annotations.path("config.kubernetes.io/local-config").asText().equals("true")
                        && !Schemas.isSchemaDocument(document.value());
        return isKustomization(document)
                || document.value().path("apiVersion").asText().equals("builtin")
                || annotations.has("config.kubernetes.io/function")
                || annotations.has("config.k8s.io/function")
                || (hasKustomization && (isLocal || steers(fileOf(document))));
    }

    public static boolean isKustomization(Document document) {
        return isKustomization(Target.of(document.value()), document.position().source());
    }

    /** An entry is a file's name, or a map with its path. */
    private static Stream<Path> filesNamedIn(Document kustomization, List<String> lists) {
        return lists.stream()
                .flatMap(list -> JsonNodes.values(kustomization.value().path(list)))
                .map(entry -> entry.isObject() ? entry.path("path") : entry)
                .filter(JsonNode::isTextual)
                .flatMap(name -> sibling(kustomization, name.asText()).stream());
    }

    /** A generator is an item of a kustomization, or a document of its own. A file may have a key and = before it. */
    public static Stream<Path> generatorFiles(Document config) {
        return Stream.concat(
                        Stream.of(config.value()),
                        Stream.of("configMapGenerator", "secretGenerator", "helmCharts")
                                .flatMap(list -> JsonNodes.values(config.value().path(list))))
                .flatMap(generator -> Stream.concat(
                        Stream.of(generator.path("env"), generator.path("valuesFile")),
                        Stream.of("files", "envs").flatMap(list -> JsonNodes.values(generator.path(list)))))
                .filter(JsonNode::isTextual)
                .flatMap(entry -> sibling(config, entry.asText().replaceFirst("^[^=]*=", "")).stream());
    }

    /** The file that an entry of a config names. One that holds a config itself may name none. */
    public static Optional<Path> sibling(Document config, String name) {
        try {
            return Optional.of(fileOf(config).resolveSibling(name).normalize());
        } catch (InvalidPathException noFile) {
            return Optional.empty();
        }
    }

    public static Path fileOf(Document document) {
        return Path.of(document.position().source()).normalize();
    }
}
