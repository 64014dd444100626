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
    private static final Set<String> FILE_NAMES = Set.of("kustomization.yaml", "kustomization.yml", "Kustomization");
    private static final List<String> LISTS_OF_CONFIGS =
            List.of("generators", "transformers", "validators", "configurations");

    private final Set<Path> namedAsConfigs = new HashSet<>();
    private boolean hasKustomization;

    /** For the documents of one folder. */
    public KustomizeConfigs(List<Document> documents) {
        for (Document document : documents) {
            if (isKustomization(document)) {
                hasKustomization = true;
                configsNamedIn(document.value())
                        .forEach(name -> sibling(document, name).ifPresent(namedAsConfigs::add));
            }
        }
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
                || (hasKustomization && (isLocal || namedAsConfigs.contains(fileOf(document))));
    }

    public static boolean isKustomization(Document document) {
        return isKustomization(Target.of(document.value()), document.position().source());
    }

    private static Stream<String> configsNamedIn(JsonNode kustomization) {
        return Stream.concat(
                        LISTS_OF_CONFIGS.stream().flatMap(list -> JsonNodes.values(kustomization.path(list))),
                        JsonNodes.values(kustomization.path("replacements")).map(entry -> entry.path("path")))
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText);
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
