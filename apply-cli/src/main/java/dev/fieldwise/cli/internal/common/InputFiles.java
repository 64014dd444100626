package dev.fieldwise.cli.internal.common;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** Reads the files, folders and standard input that a command is given. */
public record InputFiles(Console console) {

    /** A source, for a command with no report. What was skipped or is doubtful goes to standard error. */
    public Manifests read(String name) {
        return logged(manifests(List.of(name), new ManifestLoader()));
    }

    public Manifests logged(Manifests read) {
        FindingLog.write(console, readable(read).findings());
        return read;
    }

    /** Stops at a file that does not parse, but first gives the warnings of all the files. */
    public Manifests readable(Manifests read) {
        read.findings().stream()
                .filter(finding -> !finding.diagnostic().isRefusal() && finding.severity() != Diagnostic.Severity.NOTE)
                .forEach(console::warn);
        return read.requireReadable();
    }

    /** All that is in these sources. It prints nothing. */
    public Manifests manifests(List<String> names, ManifestLoader loader) {
        loader.progress(console);
        return Manifests.concat(names.stream()
                .map(name -> name.equals("-") ? loader.read(label(name), console.takeInput()) : loader.read(path(name)))
                .toList());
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
            throw BadInputException.unreadable(name, e);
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
        return readable(new ManifestLoader().read(label(name), new ByteArrayInputStream(content)))
                .documents();
    }

    /** What messages call a file. */
    public static String label(String name) {
        return name.equals("-") ? "<stdin>" : name;
    }

    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException(name + ": this is not a valid file name here");
        }
    }
}
