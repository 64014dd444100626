package dev.fieldwise.cli;

/** The user's files or flags are at fault. Each line of the message is one error. */
final class BadInputException extends RuntimeException {
    BadInputException(String message) {
        super(message);
    }
}
