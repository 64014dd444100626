package dev.fieldwise.cli.internal.common;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.Position;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the files, folders and standard input that a command is given. */
public final class InputFiles {
    private final Console console;

    private final List<ClusterState> clusters = new ArrayList<>();
    private final boolean takesAll;

    public InputFiles(Console console) {
        this(console, false);
    }

    private InputFiles(Console console, boolean takesAll) {
        this.console = console;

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
        return read(names, new ExcludeFlag());
    }

    public List<Document> read(List<String> names, ExcludeFlag exclusions) {
        Manifests read = manifests(names, exclusions);
        read.findings().stream()
                .filter(finding -> !finding.diagnostic().isRefusal() && finding.severity() != Diagnostic.Severity.NOTE)
                .forEach(console::warn);
        names.stream()
                .filter(name -> read.findings().stream()
                        .anyMatch(finding -> finding.code() == Code.EXCLUDED_FILE
                                && Position.of(name).equals(finding.position())))
                .forEach(name -> console.warn(name + " is not read, because --exclude names it"));
        List<Document> configs = read.kustomizeConfigs();
        if (!configs.isEmpty()) {
            console.report("skipped: " + Text.count(configs.size(), "document") + " for kustomize, "
                    + (configs.size() > 1 ? "the first " : "") + "at "
                    + configs.get(0).position());
        }
        return read.requireReadable().documents();
    }

    /** All that is in these sources. It prints nothing. */
    public Manifests manifests(List<String> names, ExcludeFlag exclusions) {
        ManifestLoader loader = exclusions.loader().progress(console);
        if (takesAll) {
            loader.allFiles();
        }
        Manifests read = Manifests.concat(names.stream()
                .map(name -> name.equals("-") ? loader.read(label(name), console.takeInput()) : loader.read(path(name)))
                .toList());
        clusters.addAll(read.clusters());
        return read;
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
        Manifests read = new ManifestLoader()
                .read(label(name), new ByteArrayInputStream(content))
                .requireReadable();
        read.findings().stream()
                .filter(finding -> finding.severity() != Diagnostic.Severity.NOTE)
                .forEach(console::warn);
        return read.documents();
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

    private static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException(name + ": this is not a valid file name here");
        }
    }
}
