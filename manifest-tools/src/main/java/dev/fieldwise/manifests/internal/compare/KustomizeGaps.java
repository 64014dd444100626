package dev.fieldwise.manifests.internal.compare;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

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
        String message = "the folder was not built, so its files are taken as they are; give it with -k";
        Stream<String> read = manifests.otherDocuments().stream()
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
                && manifests.otherDocuments().stream()
                        .filter(KustomizeConfigs::isKustomization)
                        .allMatch(config -> onlyLists(config, read));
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
                manifests.otherDocuments().stream()
                        .filter(config -> KustomizeConfigs.isKustomization(config)
                                || config.value().has("kind"))
                        .flatMap(KustomizeConfigs::generatorFiles));
    }

    private static Stream<String> unreadIn(Manifests manifests) {
        return manifests.findings().stream()
                .filter(finding -> finding.code() == Code.OTHER_FILE)
                .map(finding -> requireNonNull(finding.position()).source())
                .filter(file -> Path.of(file).endsWith(BARE_NAME));
    }
}
