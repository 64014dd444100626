package dev.fieldwise.manifests;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** The user's files or flags are at fault. Each line of the message is one error. */
public final class BadInputException extends RuntimeException {
    /** One with these errors, a line each. */
    public BadInputException(String message) {
        super(message);
    }

    /** One that says why a file cannot be opened. */
    public static BadInputException unreadable(String name, IOException cause) {
        if (cause instanceof NoSuchFileException missing) {
            return new BadInputException(missing.getFile() + ": there is no such file or folder");
        }
        if (cause instanceof AccessDeniedException denied) {
            return new BadInputException(denied.getFile() + ": permission denied");
        }
        return new BadInputException(name + ": cannot be read: " + cause.getMessage());
    }

    /** Throws one, unless there is no error. */
    public static void throwIfAny(List<String> errors) {
        if (!errors.isEmpty()) {
            throw new BadInputException(String.join("\n", errors));
        }
    }
}
