package dev.fieldwise.manifests;

import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Document;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What was read from some files or a cluster. Every file that was skipped or does not parse has a finding.
 *
 * @param otherDocuments what in a folder is no object to apply, such as a kustomization, its patches, or Helm values
 * @param clusters what snapshots tell beside their objects
 * @param sources the files and folders that were asked for, by which a diff pairs the files inside them
 */
public record Manifests(
        List<Document> documents,
        List<Document> otherDocuments,
        List<ClusterState> clusters,
        List<Finding> findings,
        List<String> sources) {
    /** No input. */
    public static final Manifests NONE = new Manifests(List.of(), List.of(), List.of(), List.of(), List.of());

    /** Copies the lists. */
    public Manifests {
        documents = List.copyOf(documents);
        otherDocuments = List.copyOf(otherDocuments);
        clusters = List.copyOf(clusters);
        findings = List.copyOf(findings);
        sources = List.copyOf(sources);
    }

    /**
     * Reads files and folders. A {@link ManifestLoader} has more choices.
     *
     * @throws BadInputException if one is missing or cannot be opened
     */
    public static Manifests read(Path... sources) {
        return concat(Stream.of(sources).map(new ManifestLoader()::read).toList());
    }

    /** These with other documents, and more findings. */
    public Manifests with(List<Document> objects, List<Finding> more) {
        return new Manifests(
                objects,
                otherDocuments,
                clusters,
                Stream.concat(findings.stream(), more.stream()).toList(),
                sources);
    }

    /** All of them, in order. */
    public static Manifests concat(List<Manifests> parts) {
        return new Manifests(
                all(parts, Manifests::documents),
                all(parts, Manifests::otherDocuments),
                all(parts, Manifests::clusters),
                all(parts, Manifests::findings),
                all(parts, Manifests::sources));
    }

    /**
     * These manifests, for a caller that cannot do without any of the files.
     *
     * @throws BadInputException naming every file that does not parse
     */
    public Manifests requireReadable() {
        BadInputException.throwIfAny(findings.stream()
                .filter(finding -> finding.code() == Code.UNREADABLE_FILE)
                .map(Finding::toString)
                .distinct()
                .toList());
        return this;
    }

    private static <T> List<T> all(List<Manifests> parts, Function<Manifests, List<T>> component) {
        return parts.stream().flatMap(part -> component.apply(part).stream()).toList();
    }
}
