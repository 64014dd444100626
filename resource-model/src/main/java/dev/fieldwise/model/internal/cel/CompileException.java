package dev.fieldwise.model.internal.cel;

/** An expression does not parse or type-check, or gives another type than it must. The message is one line. */
public final class CompileException extends Exception {
    private final boolean isFailedConstant;

    public CompileException(String message) {
        this(message, false);
    }

    public CompileException(String message, boolean isFailedConstant) {
        super(message);
        this.isFailedConstant = isFailedConstant;
    }

    /** Whether the server fails only when it works out the constants, as in {@code int('x')}. */
    public boolean isFailedConstant() {
        return isFailedConstant;
    }
}
