package dev.fieldwise.merge;

/** One thing that is wrong with an object. The message does not repeat the offending value, which may be secret. */
public record Problem(FieldPath path, String message) {
    @Override
    public String toString() {
        return path.isRoot() ? message : path + ": " + message;
    }
}
