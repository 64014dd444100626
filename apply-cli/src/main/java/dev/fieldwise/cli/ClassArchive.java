package dev.fieldwise.cli;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;

/**
 * Has {@code fieldwise-warm-up} make the JVM's archive of classes, in the background, once a command has had to do without.
 * The launcher says where it belongs. But only the JVM knows whether it took the one that it was given, and a process that
 * Java starts inherits none of the caller's pipes and locks.
 */
final class ClassArchive {
    /** How long an attempt keeps others away, whether it is still at work, has failed or was killed. */
    private static final Duration PAUSE = Duration.ofMinutes(30);

    private ClassArchive() {}

    static void orderIfMissing() {
        String place = System.getProperty("fieldwise.archive", "");
        String warmUp = System.getProperty("fieldwise.warm-up");
        if (place.isEmpty() || warmUp == null || isInUse()) {
            return;
        }
        try {
            if (claim(Path.of(place + ".tried"))) {
                new ProcessBuilder("nice", warmUp, "--if-unusable")
                        .redirectInput(new File("/dev/null"))
                        .redirectOutput(Redirect.DISCARD)
                        .redirectError(Redirect.DISCARD)
                        .start();
            }
        } catch (IOException | InvalidPathException | OutOfMemoryError ignored) {
            // The command has done its work, and the archive would only save time.
        }
    }

    private static boolean isInUse() {
        return Boolean.getBoolean("fieldwise.archive.given")
                && System.getProperty("java.vm.info", "").contains("sharing");
    }

    /** Of several commands that end at once, one creates the file. */
    private static boolean claim(Path attempt) throws IOException {
        File file = attempt.toFile();
        if (file.exists()) {
            Duration age = Duration.between(Instant.ofEpochMilli(file.lastModified()), Instant.now());
            if (age.abs().compareTo(PAUSE) < 0 || !file.delete()) {
                return false;
            }
        }
        Files.createDirectories(
                attempt.getParent(),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        return file.createNewFile();
    }
}
