package dev.fieldwise.manifests;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.manifests.internal.credentials.Sops;
import dev.fieldwise.manifests.internal.kustomize.KustomizeConfigs;
import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads files, folders and streams of manifests. It is not thread-safe. */
public final class ManifestLoader {
    private final Exclusions exclusions = new Exclusions();
    private FileParser parser = new FileParser(false);
    private boolean isPlain;
    private boolean takesAll;
    private boolean readsSchemas;
    private Progress progress = Progress.SILENT;

    /** A loader for the {@code .yaml}, {@code .yml} and {@code .json} files at any depth in a folder, except hidden ones. */
    public ManifestLoader() {}

    /**
     * Leaves out files and folders. A glob with no {@code /} matches a name at any depth.
     *
     * @throws BadInputException if it is no glob
     */
    public ManifestLoader exclude(String glob) {
        exclusions.add(glob);
        return this;
    }

    /** Reads the files in a folder whatever their names, and takes kustomizations for documents like any other. */
    public ManifestLoader allFiles() {
        takesAll = true;
        return this;
    }

    /** Reads {@linkplain ClusterSettings#withType plain resources}: as YAML 1.2, with each document taken as it is. */
    public ManifestLoader plain() {
        isPlain = true;
        parser = new FileParser(true);
        return this;
    }

    /** Keeps what is no Kubernetes object, such as an OpenAPI document, and the files of a chart, which may be CRDs. */
    public ManifestLoader schemas() {
        readsSchemas = true;
        return this;
    }

    /** Sets who is told how many of a folder's files are read. */
    public ManifestLoader progress(Progress listener) {
        progress = listener;
        return this;
    }

    /**
     * Reads a file or a folder.
     *
     * @throws BadInputException if it is missing or cannot be opened
     */
    public Manifests read(Path source) {
        FolderListing listing = new FolderListing(source, exclusions, takesAll, sortsOut());
        List<Manifests> parsed = parser.readAll(listing.files(), progress);
        return unwrapped(
                source.toString(),
                listing.findings(),
                sortsOut() && Files.isDirectory(source) ? sortedOut(listing.files(), parsed) : parsed);
    }

    /** Reads a stream. The name stands in messages. */
    public Manifests read(String name, InputStream content) {
        return unwrapped(name, List.of(), List.of(parser.read(name, content)));
    }

    private boolean sortsOut() {
        return !takesAll && !isPlain && !readsSchemas;
    }

    /** Sets apart the files of a folder that hold no objects. */
    private static List<Manifests> sortedOut(List<Path> files, List<Manifests> parsed) {
        KustomizeConfigs kustomize = new KustomizeConfigs(
                parsed.stream().flatMap(file -> file.documents().stream()).toList());
        return IntStream.range(0, files.size())
                .mapToObj(index -> sortedOut(files.get(index), parsed.get(index), kustomize))
                .toList();
    }

    private static Manifests sortedOut(Path file, Manifests parsed, KustomizeConfigs kustomize) {
        Position whole = Position.of(file.toString());
        if (parsed.documents().isEmpty()) {
            boolean isBroken = parsed.findings().stream().anyMatch(finding -> finding.code() == Code.UNREADABLE_FILE);
            boolean isKustomization = KustomizeConfigs.FILE_NAMES.contains(String.valueOf(file.getFileName()));
            return isBroken && !isKustomization && !Likeness.isOfManifest(file) ? noManifest(whole, List.of()) : parsed;
        }
        Map<Boolean, List<Document>> byUse =
                parsed.documents().stream().collect(Collectors.partitioningBy(kustomize::include));
        List<Document> forKustomize = requireNonNull(byUse.get(true));
        if (forKustomize.isEmpty()
                && parsed.documents().stream()
                        .map(Document::value)
                        .noneMatch(value -> Likeness.isOfManifest(value) || SnapshotHeader.is(value))) {
            return noManifest(whole, parsed.documents());
        }
        return new Manifests(List.of(), forKustomize, List.of(), parsed.findings(), List.of())
                .with(
                        requireNonNull(byUse.get(false)),
                        forKustomize.stream()
                                .map(config -> Finding.at(
                                        config.position(),
                                        Code.KUSTOMIZE_CONFIG,
                                        "it is for kustomize, and is no object"))
                                .toList());
    }

    private static Manifests noManifest(Position file, List<Document> documents) {
        return new Manifests(
                List.of(),
                documents,
                List.of(),
                List.of(Finding.at(file, Code.NO_MANIFEST, "nothing in it looks like a Kubernetes object")),
                List.of());
    }

    /** Takes the header off a snapshot, and what SOPS has added off an object. */
    private Manifests unwrapped(String source, List<Finding> skipped, List<Manifests> files) {
        Manifests parsed = Manifests.concat(files);
        List<Document> documents = new ArrayList<>();
        List<ClusterState> clusters = new ArrayList<>();
        List<Finding> findings = new ArrayList<>(skipped);
        findings.addAll(parsed.findings());
        for (Document document : parsed.documents()) {
            if (isPlain) {
                documents.add(document);
            } else if (SnapshotHeader.is(document.value())) {
                clusters.add(new SnapshotHeader(document).state());
            } else {
                Sops.unwrap(
                        document,
                        documents::add,
                        gap -> findings.add(Finding.at(document.position(), gap.code(), gap.message())));
            }
        }
        return new Manifests(documents, parsed.otherDocuments(), clusters, findings, List.of(source));
    }
}
