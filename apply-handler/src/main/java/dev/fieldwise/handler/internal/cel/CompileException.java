package dev.fieldwise.handler.internal.cel;

/** An expression does not parse or type-check, or gives another type than it must. The message is one line. */
public final class CompileException extends Exception {
    public CompileException(String message) {
        super(message);
    }
}
