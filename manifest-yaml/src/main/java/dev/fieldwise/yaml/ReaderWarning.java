package dev.fieldwise.yaml;

/**
 * Text that was read, though perhaps not as its author meant.
 *
 * @param isRepeatedKey whether a map has a key twice. Otherwise kubectl would refuse the text, or read it in another way
 */
public record ReaderWarning(Position position, boolean isRepeatedKey, String message) {
    @Override
    public String toString() {
        return position + ": " + message;
    }
}
