package dev.fieldwise.cli.internal.common;

import java.util.List;

/** The user's files or flags are at fault. Each line of the message is one error. */
public final class BadInputException extends RuntimeException {
    public BadInputException(String message) {
        super(message);
    }

    public static void throwIfAny(List<String> errors) {
        if (!errors.isEmpty()) {
            throw new BadInputException(String.join("\n", errors));
        }
    }
}
