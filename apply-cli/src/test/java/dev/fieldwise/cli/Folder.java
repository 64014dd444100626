package dev.fieldwise.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a test's input files. */
record Folder(Path path) {
    Path file(String name, String text) {
        try {
            Files.createDirectories(path.resolve(name).getParent());
            return Files.writeString(path.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
