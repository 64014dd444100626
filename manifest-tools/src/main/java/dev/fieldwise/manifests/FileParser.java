package dev.fieldwise.manifests;

import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.Position;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;

/** Parses files, and turns their faults into findings. The files of one parser share their keys and values. */
final class FileParser {
    private final List<Finding> findings = new ArrayList<>();
    private final ManifestReader reader = ManifestReader.reporting(warning -> findings.add(Finding.at(
            warning.position(),
            warning.isRepeatedKey() ? Code.DUPLICATE_KEY : Code.NOT_READ_BY_KUBECTL,
            warning.message())));

    private final boolean isPlain;

    FileParser(boolean isPlain) {
        this.isPlain = isPlain;
    }

    private interface Reading {
        List<Document> documents() throws IOException;
    }

    Manifests read(Path file) {
        try (InputStream content = Files.newInputStream(file)) {
            return read(file.toString(), content);
        } catch (IOException e) {
            throw BadInputException.unreadable(file.toString(), e);
        }
    }

    Manifests read(String name, InputStream content) {
        return parse(name, () -> isPlain ? reader.readPlain(name, content) : reader.read(name, content));
    }

    /** Parses on all cores, and gives what reading the files in turn would. */
    List<Manifests> readAll(List<Path> files, Progress progress) {
        if (files.size() == 1) {
            return List.of(read(files.get(0)));
        }
        ThreadLocal<FileParser> parsers = ThreadLocal.withInitial(() -> new FileParser(isPlain));
        ForkJoinPool threads = new ForkJoinPool();
        try {
            List<Manifests> parsed = new ArrayList<>();
            progress.forEach(
                    "reading files",
                    files.stream()
                            .map(file -> threads.submit(() -> parsers.get().read(file)))
                            .toList(),
                    task -> parsed.add(task.join()));
            return parsed;
        } finally {
            threads.shutdownNow();
        }
    }

    private Manifests parse(String name, Reading reading) {
        findings.clear();
        List<Document> documents = List.of();
        try {
            documents = reading.documents();
            if (documents.isEmpty()) {
                findings.add(Finding.at(Position.of(name), Code.EMPTY_FILE, "it holds no document"));
            }
        } catch (ManifestException e) {
            findings.add(Finding.at(e.position(), Code.UNREADABLE_FILE, e.problem()));
        } catch (IOException e) {
            throw BadInputException.unreadable(name, e);
        }
        return new Manifests(documents, List.of(), List.of(), findings, List.of());
    }
}
