package dev.fieldwise.schema.internal.regex;

/**
 * How large a part of a pattern is.
 *
 * @param size the characters and operators, with each counted repeat written out
 * @param depth of capturing groups and repeats
 * @param copies the largest product of the counts of repeats that hold each other
 */
record PatternSize(long size, int depth, long copies) {
    static final PatternSize NOTHING = new PatternSize(0, 1, 1);
    static final PatternSize ONE = new PatternSize(1, 1, 1);

    PatternSize plus(PatternSize other) {
        return new PatternSize(size + other.size, Math.max(depth, other.depth), Math.max(copies, other.copies));
    }

    PatternSize grouped(boolean isCapturing) {
        return new PatternSize(size + 1, depth + (isCapturing ? 1 : 0), copies);
    }

    PatternSize repeated(int count) {
        return new PatternSize(Math.max(1, (size + 1) * count), depth + 1, Math.max(1, copies * count));
    }
}
