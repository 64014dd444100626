package dev.fieldwise.cli.internal.common;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.fieldwise.manifests.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes files so that no reader ever sees half of one. */
public final class OutputFiles {
    private OutputFiles() {}

    /** A file that is there keeps its permissions, and a link to it stays a link. */
    public static void replace(String name, byte[] content) {
        replace(name, new ByteArrayInputStream(content));
    }

    public static void replace(String name, InputStream content) {
        replace(name, content, false);
    }

    /** The same for a file with a credential, which only its owner may read. */
    public static void replacePrivately(String name, byte[] content) {
        replace(name, new ByteArrayInputStream(content), true);
    }

    private static void replace(String name, InputStream content, boolean isPrivate) {
        try {
            Path given = Path.of(name);
            boolean exists = Files.exists(given);
            Path file = exists ? given.toRealPath() : given.toAbsolutePath();
            if (exists && !Files.isRegularFile(file)) {
                throw new BadInputException(name + ": this is not a plain file, so it cannot be replaced");
            }
            Path draft = isPrivate
                    ? Files.createTempFile(file.getParent(), ".fieldwise-", "")
                    : file.resolveSibling(".fieldwise-" + UUID.randomUUID());
            try {
                if (exists && !isPrivate) {
                    Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
                }
                try (FileChannel bytes = FileChannel.open(draft, CREATE, WRITE, TRUNCATE_EXISTING)) {
                    content.transferTo(Channels.newOutputStream(bytes));
                    // Otherwise a crash could leave the name on an empty file.
                    bytes.force(true);
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (NoSuchFileException e) {
            throw new BadInputException(name + ": cannot be written: its folder does not exist");
        } catch (AccessDeniedException e) {
            throw new BadInputException(name + ": cannot be written: permission denied");
        } catch (IOException | InvalidPathException e) {
            throw new BadInputException(name + ": cannot be written: " + e.getMessage());
        }
    }
}
