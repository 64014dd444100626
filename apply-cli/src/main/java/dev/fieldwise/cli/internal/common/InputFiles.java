package dev.fieldwise.cli.internal.common;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Reads the files, folders and standard input that a command is given. */
public final class InputFiles {
    private final Console console;
    private final ManifestReader reader;
    private final List<ClusterState> clusters = new ArrayList<>();
    private final boolean takesAll;
    private int excludedFiles;
    private int otherFiles;
    private int skippedDocuments;

    /**
     * What was not read.
     *
     * @param otherFiles those in folders whose names do not end as a manifest's does
     * @param documents kustomizations in folders, and the configs of their plugins
     */
    public record Skipped(int excludedFiles, int otherFiles, int documents) {
        public int files() {
            return excludedFiles + otherFiles;
        }
    }

    public InputFiles(Console console) {
        this(console, false);
    }

    private InputFiles(Console console, boolean takesAll) {
        this.console = console;
        this.reader = new ManifestReader(console::warn);
        this.takesAll = takesAll;
    }

    /** One that reads the files in a folder whatever their names, and skips no kustomization. */
    public static InputFiles takingAll(Console console) {
        return new InputFiles(console, true);
    }

    public List<Document> read(String name) {
        return read(List.of(name));
    }

    public List<Document> read(List<String> names) {
        return read(names, new Exclusions());
    }

    public List<Document> read(List<String> names, Exclusions exclusions) {
        List<String> errors = new ArrayList<>();
        List<Document> documents =
                read(names, exclusions, console::warn, error -> errors.add(String.valueOf(error.getMessage())));
        BadInputException.throwIfAny(errors);
        return documents;
    }

    /** Reads on past a file that does not parse, and leaves that and the reader's warnings to the caller. */
    public List<Document> read(
            List<String> names, Exclusions exclusions, Consumer<String> warnings, Consumer<ManifestException> errors) {
        Parser parser = new Parser(new ManifestReader(warnings), warnings, errors);
        return withoutHeaders(names.stream()
                .flatMap(name -> read(name, exclusions, parser).stream())
                .toList());
    }

    /** The sum over all that this has read so far. */
    public Skipped skipped() {
        return new Skipped(excludedFiles, otherFiles, skippedDocuments);
    }

    private List<Document> read(String name, Exclusions exclusions, Parser parser) {
        if (name.equals("-")) {
            return parser.parse(name, reader -> reader.read(label(name), new ByteArrayInputStream(bytes(name))));
        }
        Path path = path(name);
        if (Files.isDirectory(path)) {
            try {
                return readFolder(name, FolderListing.of(path, exclusions, takesAll), parser);
            } catch (IOException e) {
                throw unreadable(name, e);
            }
        }
        if (exclusions.cover(path, null)) {
            excludedFiles++;
            console.warn(name + " is not read, because --exclude names it");
            return List.of();
        }
        return readAll(List.of(path), parser);
    }

    private List<Document> readFolder(String name, FolderListing listing, Parser parser) {
        List<Path> files = listing.files();
        excludedFiles += listing.excluded();
        otherFiles += listing.otherwiseNamed();
        if (files.isEmpty()) {
            console.warn(
                    name + ": no file was read: " + (listing.excluded() > 0 ? "--exclude leaves none that" : "none")
                            + " ends in .yaml, .yml or .json");
        }
        List<Document> documents = readAll(files, parser);
        if (takesAll) {
            return documents;
        }
        Map<Boolean, List<Document>> byIsConfig =
                documents.stream().collect(Collectors.partitioningBy(new KustomizeConfigs(documents)::include));
        List<Document> configs = requireNonNull(byIsConfig.get(true));
        if (!configs.isEmpty()) {
            skippedDocuments += configs.size();
            console.report("skipped: " + Text.count(configs.size(), "document") + " for kustomize, "
                    + (configs.size() > 1 ? "the first " : "") + "at "
                    + configs.get(0).position());
        }
        return requireNonNull(byIsConfig.get(false));
    }

    private List<Document> readAll(List<Path> files, Parser parser) {
        if (files.size() == 1) {
            return parser.parse(files.get(0).toString(), reader -> reader.read(files.get(0)));
        }
        List<Document> documents = new ArrayList<>();
        try (ReadAhead ahead = new ReadAhead(files)) {
            console.forEach(
                    "reading files",
                    files,
                    file -> documents.addAll(
                            parser.parse(file.toString(), unused -> ahead.read(file, parser.warnings))));
        }
        return documents;
    }

    private interface Reading {
        List<Document> with(ManifestReader reader) throws IOException;
    }

    private record Parser(ManifestReader reader, Consumer<String> warnings, Consumer<ManifestException> errors) {
        List<Document> parse(String name, Reading reading) {
            try {
                return reading.with(reader);
            } catch (ManifestException e) {
                errors.accept(e);
                return List.of();
            } catch (IOException e) {
                throw unreadable(name, e);
            }
        }
    }

    /** The content of one file, or of standard input. */
    public byte[] bytes(String name) {
        try (InputStream stream = name.equals("-") ? console.takeInput() : Files.newInputStream(path(name))) {
            byte[] bytes = stream.readNBytes(ManifestReader.LARGEST_FILE + 1);
            if (bytes.length > ManifestReader.LARGEST_FILE) {
                throw new BadInputException(
                        label(name) + ": the file is larger than " + (ManifestReader.LARGEST_FILE >> 20) + " MiB");
            }
            return bytes;
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /** The text of a file in UTF-8, or in UTF-16 with a byte-order mark. */
    public String text(String name) {
        byte[] bytes = bytes(name);
        boolean isUtf16 = bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE;
        return new String(bytes, isUtf16 ? UTF_16 : UTF_8).replace("\uFEFF", "");
    }

    /** The lines of a file that are not blank, without the space around them. */
    public List<String> lines(String name) {
        return text(name)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    public List<Document> parse(String name, byte[] content) {
        try {
            return withoutHeaders(reader.read(label(name), new ByteArrayInputStream(content)));
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /** What the snapshots among the files, and a live cluster, have told beside their objects. */
    public List<ClusterState> clusters() {
        return clusters;
    }

    public void learn(ClusterState cluster) {
        clusters.add(cluster);
    }

    /** What messages call a file. */
    public static String label(String name) {
        return name.equals("-") ? "<stdin>" : name;
    }

    private List<Document> withoutHeaders(List<Document> documents) {
        List<Document> objects = new ArrayList<>();
        for (Document document : documents) {
            if (ClusterState.isHeader(document.value())) {
                learn(ClusterState.read(document));
            } else {
                objects.add(document);
            }
        }
        return objects;
    }

    private static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException(name + ": this is not a valid file name here");
        }
    }

    public static BadInputException unreadable(String name, IOException cause) {
        if (cause instanceof NoSuchFileException missing) {
            return new BadInputException(missing.getFile() + ": there is no such file or folder");
        }
        if (cause instanceof AccessDeniedException denied) {
            return new BadInputException(denied.getFile() + ": permission denied");
        }
        return new BadInputException(name + ": cannot be read: " + cause.getMessage());
    }
}
