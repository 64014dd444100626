package dev.fieldwise.manifests;

import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.Position;
import dev.fieldwise.yaml.ReaderWarning;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Reads files, folders and streams of manifests. It is not thread-safe. */
public final class ManifestLoader {
    private final Exclusions exclusions = new Exclusions();
    private final List<Finding> findings = new ArrayList<>();
    private final ManifestReader reader = ManifestReader.reporting(this::warn);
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
        return readPath(source).from(source.toString());
    }

    private Manifests readPath(Path source) {
        findings.clear();
        if (Files.isDirectory(source)) {
            return readFolder(source);
        }
        if (exclusions.cover(source, null)) {
            skip(source, Code.EXCLUDED_FILE, "it is excluded");
            return sorted(List.of(), document -> false);
        }
        return sorted(readAll(List.of(source)), document -> false);
    }

    /** Reads a stream. The name stands in messages. */
    public Manifests read(String name, InputStream content) {
        findings.clear();
        return sorted(parse(name, () -> reader.read(name, content)), document -> false)
                .from(name);
    }

    private Manifests readFolder(Path folder) {
        FolderListing listing;
        try {
            listing = FolderListing.of(folder, exclusions, takesAll);
        } catch (IOException e) {
            throw BadInputException.unreadable(folder.toString(), e);
        }
        listing.excluded().forEach(file -> skip(file, Code.EXCLUDED_FILE, "it is excluded"));
        listing.otherwiseNamed().forEach(file -> skip(file, Code.OTHER_FILE, "its name is not that of a manifest"));
        listing.hidden()
                .forEach(path -> findings.add(Finding.at(
                        Position.of(path.toString()), Code.HIDDEN_PATH, "it is not read, since it is hidden")));
        List<Path> files = listing.files();
        if (files.isEmpty()) {
            findings.add(Finding.at(
                    Position.of(folder.toString()),
                    Code.NO_OBJECTS,
                    "no file was read: " + (listing.excluded().isEmpty() ? "none" : "--exclude leaves none that")
                            + " ends in .yaml, .yml or .json"));
        }
        List<Document> documents = readAll(files);
        return sorted(documents, takesAll ? document -> false : new KustomizeConfigs(documents)::include);
    }

    private Manifests sorted(List<Document> all, Predicate<Document> isForKustomize) {
        List<Document> documents = new ArrayList<>();
        List<Document> kustomizeConfigs = new ArrayList<>();
        List<ClusterState> clusters = new ArrayList<>();
        for (Document document : all) {
            if (SnapshotHeader.is(document.value())) {
                clusters.add(SnapshotHeader.read(document));
            } else if (isForKustomize.test(document)) {
                kustomizeConfigs.add(document);
                findings.add(Finding.at(
                        document.position(), Code.KUSTOMIZE_CONFIG, "it is for kustomize, and is no object"));
            } else {
                documents.add(document);
            }
        }
        return new Manifests(documents, kustomizeConfigs, clusters, findings);
    }

    private List<Document> readAll(List<Path> files) {
        if (files.size() == 1) {
            return parse(files.get(0).toString(), () -> reader.read(files.get(0)));
        }
        List<Document> documents = new ArrayList<>();
        try (ReadAhead ahead = new ReadAhead(files)) {
            progress.forEach(
                    "reading files",
                    files,
                    file -> documents.addAll(parse(file.toString(), () -> ahead.read(file, this::warn))));
        }
        return documents;
    }

    private interface Reading {
        List<Document> documents() throws IOException;
    }

    private List<Document> parse(String name, Reading reading) {
        try {
            List<Document> documents = reading.documents();
            if (documents.isEmpty() && !name.equals(ClusterState.SOURCE)) {
                findings.add(Finding.at(Position.of(name), Code.EMPTY_FILE, "it holds no document"));
            }
            return documents;
        } catch (ManifestException e) {
            findings.add(Finding.at(e.position(), Code.UNREADABLE_FILE, e.problem()));
            return List.of();
        } catch (IOException e) {
            throw BadInputException.unreadable(name, e);
        }
    }

    private void warn(ReaderWarning warning) {
        findings.add(Finding.at(
                warning.position(),
                warning.isRepeatedKey() ? Code.DUPLICATE_KEY : Code.NOT_READ_BY_KUBECTL,
                warning.message()));
    }

    private void skip(Path file, Code code, String why) {
        findings.add(Finding.at(Position.of(file.toString()), code, "the file is not read, since " + why));
    }
}
