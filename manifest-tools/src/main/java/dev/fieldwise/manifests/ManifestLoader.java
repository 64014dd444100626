package dev.fieldwise.manifests;

import dev.fieldwise.manifests.internal.kustomize.KustomizeConfigs;
import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Document;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Reads files, folders and streams of manifests. It is not thread-safe. */
public final class ManifestLoader {
    private final Exclusions exclusions = new Exclusions();
    private FileParser parser = new FileParser(false);
    private boolean isPlain;
    private boolean takesAll;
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
        FolderListing listing = new FolderListing(source, exclusions, takesAll);
        Manifests parsed = Manifests.concat(parser.readAll(listing.files(), progress));
        return sorted(
                source.toString(), listing.findings(), parsed, !takesAll && !isPlain && Files.isDirectory(source));
    }

    /** Reads a stream. The name stands in messages. */
    public Manifests read(String name, InputStream content) {
        return sorted(name, List.of(), parser.read(name, content), false);
    }

    /** Takes out the documents that are no objects. */
    private static Manifests sorted(String source, List<Finding> skipped, Manifests parsed, boolean skipsKustomize) {
        Predicate<Document> isForKustomize =
                skipsKustomize ? new KustomizeConfigs(parsed.documents())::include : document -> false;
        List<Document> documents = new ArrayList<>();
        List<Document> kustomizeConfigs = new ArrayList<>();
        List<ClusterState> clusters = new ArrayList<>();
        List<Finding> findings = new ArrayList<>(skipped);
        findings.addAll(parsed.findings());
        for (Document document : parsed.documents()) {
            if (SnapshotHeader.is(document.value())) {
                clusters.add(new SnapshotHeader(document).state());
            } else if (isForKustomize.test(document)) {
                kustomizeConfigs.add(document);
                findings.add(Finding.at(
                        document.position(), Code.KUSTOMIZE_CONFIG, "it is for kustomize, and is no object"));
            } else {
                documents.add(document);
            }
        }
        return new Manifests(documents, kustomizeConfigs, clusters, findings, List.of(source));
    }
}
