package dev.fieldwise.yaml;

/**
 * A place in a file, printed as {@code file:line:column}.
 *
 * @param line counted from 1, or 0 for the file as a whole
 * @param column counted from 1
 */
public record Position(String source, int line, int column) {
    /** The file as a whole. */
    public static Position of(String source) {
        return new Position(source, 0, 0);
    }

    @Override
    public String toString() {
        return line == 0 ? source : source + ":" + line + ":" + column;
    }
}
