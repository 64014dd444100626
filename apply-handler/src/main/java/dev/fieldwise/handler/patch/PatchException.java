package dev.fieldwise.handler.patch;

/** A patch cannot be applied. The message quotes no value. */
public final class PatchException extends IllegalArgumentException {
    private final int code;

    PatchException(int code, String message) {
        super(message);
        this.code = code;
    }

    /** The HTTP status that the API server answers with. */
    public int code() {
        return code;
    }
}
