package dev.fieldwise.cli.internal.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Reads the files, folders and standard input that a command is given. */
public final class InputFiles {
    private final Console console;
    private final ManifestReader reader;
    private final List<ClusterState> clusters = new ArrayList<>();

    public InputFiles(Console console) {
        this.console = console;
        this.reader = new ManifestReader(console::warn);
    }

    public List<Document> read(List<String> names) {
        return names.stream().flatMap(name -> read(name).stream()).toList();
    }

    public List<Document> read(String name) {
        List<String> errors = new ArrayList<>();
        List<Document> documents = read(name, console::warn, error -> errors.add(String.valueOf(error.getMessage())));
        BadInputException.throwIfAny(errors);
        return documents;
    }

    /** Reads on past a file that does not parse, and leaves that and the reader's warnings to the caller. */
    public List<Document> read(String name, Consumer<String> warnings, Consumer<ManifestException> errors) {
        ManifestReader reader = new ManifestReader(warnings);
        try {
            if (name.equals("-")) {
                return withoutHeaders(reader.read(label(name), new ByteArrayInputStream(bytes(name))));
            }
            List<Document> documents = new ArrayList<>();
            console.forEach("reading files", filesAt(path(name)), file -> {
                try {
                    documents.addAll(read(file, reader));
                } catch (ManifestException e) {
                    errors.accept(e);
                }
            });
            return documents;
        } catch (ManifestException e) {
            errors.accept(e);
            return List.of();
        } catch (IOException e) {
            throw unreadable(name, e);
        } catch (UncheckedIOException e) {
            throw unreadable(name, requireNonNull(e.getCause()));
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

    /** The lines of a file that are not blank, without the space around them. */
    public List<String> lines(String name) {
        return new String(bytes(name), UTF_8)
                .replace("\uFEFF", "")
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

    private List<Document> read(Path file, ManifestReader reader) {
        try {
            return withoutHeaders(reader.read(file));
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    /** A folder stands for the manifests at any depth in it, in order of their names. Hidden ones do not count. */
    private static List<Path> filesAt(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(file -> !Files.isDirectory(file) && isManifest(path.relativize(file)))
                    .sorted()
                    .toList();
        }
    }

    private static boolean isManifest(Path file) {
        return file.toString().matches("(?is).*\\.(yaml|yml|json)")
                && StreamSupport.stream(file.spliterator(), false)
                        .noneMatch(part -> part.toString().startsWith("."));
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
