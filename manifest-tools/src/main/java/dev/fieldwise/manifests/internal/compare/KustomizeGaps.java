package dev.fieldwise.manifests.internal.compare;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.kustomize.KustomizeConfigs;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Says what stays unknown because kustomize is not run. */
public final class KustomizeGaps {
    /** kustomize reads a file of this name, and a folder's listing skips it. */
    private static final String BARE_NAME = "Kustomization";

    private KustomizeGaps() {}

    /** A finding at the first kustomization, if there is one. */
    public static Optional<Finding> notBuilt(Manifests manifests) {
        String message =
                "the folder was not built, so its files are taken as they are; pass the output of 'kubectl kustomize'";
        Stream<String> read = manifests.kustomizeConfigs().stream()
                .filter(KustomizeConfigs::isKustomization)
                .map(config -> config.position().source());
        return Stream.concat(read, unreadIn(manifests))
                .findFirst()
                .map(file -> Finding.at(Position.of(file), Code.NOT_BUILT, message))
                .map(gap -> onlyListWhatWasRead(manifests) ? gap.asWarning() : gap);
    }

    /** Building such kustomizations would change no object and add none. */
    private static boolean onlyListWhatWasRead(Manifests manifests) {
        Set<Path> read =
                manifests.documents().stream().map(KustomizeConfigs::fileOf).collect(toSet());
        return unreadIn(manifests).findAny().isEmpty()
                && manifests.kustomizeConfigs().stream().allMatch(config -> onlyLists(config, read));
    }

    private static boolean onlyLists(Document config, Set<Path> files) {
        Set<String> plain = Set.of("apiVersion", "kind", "resources");
        return config.value().properties().stream().allMatch(member -> plain.contains(member.getKey()))
                && JsonNodes.values(config.value().path("resources"))
                        .allMatch(name -> KustomizeConfigs.sibling(config, name.asText())
                                .filter(files::contains)
                                .isPresent());
    }

    /** The files that kustomize reads as they are, such as those of a ConfigMap's generator, whether or not they exist. */
    public static Stream<Path> rawInputs(Manifests manifests) {
        return Stream.concat(
                unreadIn(manifests).map(Path::of),
                manifests.kustomizeConfigs().stream().flatMap(KustomizeGaps::generatorFiles));
    }

    private static Stream<String> unreadIn(Manifests manifests) {
        return manifests.findings().stream()
                .filter(finding -> finding.code() == Code.OTHER_FILE)
                .map(finding -> requireNonNull(finding.position()).source())
                .filter(file -> Path.of(file).endsWith(BARE_NAME));
    }

    /** A generator is an item of a kustomization, or a document of its own. A file may have a key and = before it. */
    private static Stream<Path> generatorFiles(Document config) {
        return Stream.concat(
                        Stream.of(config.value()),
                        Stream.of("configMapGenerator", "secretGenerator")
                                .flatMap(list -> JsonNodes.values(config.value().path(list))))
                .flatMap(generator -> Stream.concat(
                        Stream.of(generator.path("env")),
                        Stream.of("files", "envs").flatMap(list -> JsonNodes.values(generator.path(list)))))
                .filter(JsonNode::isTextual)
                .flatMap(
                        entry -> KustomizeConfigs.sibling(config, entry.asText().replaceFirst("^[^=]*=", "")).stream());
    }
}
