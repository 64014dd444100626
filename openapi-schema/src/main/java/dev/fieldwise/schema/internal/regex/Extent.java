package dev.fieldwise.schema.internal.regex;

/**
 * How large a part of a pattern is.
 *
 * @param size the characters and operators, with each counted repeat written out
 * @param depth of capturing groups and repeats
 * @param copies the largest product of the counts of repeats that hold each other
 */
record Extent(long size, int depth, long copies) {
    static final Extent NOTHING = new Extent(0, 1, 1);
    static final Extent ONE = new Extent(1, 1, 1);

    Extent plus(Extent other) {
        return new Extent(size + other.size, Math.max(depth, other.depth), Math.max(copies, other.copies));
    }

    Extent grouped(boolean isCapturing) {
        return new Extent(size + 1, depth + (isCapturing ? 1 : 0), copies);
    }

    Extent repeated(int count) {
        return new Extent((size + 1) * Math.max(1, count), depth + 1, Math.max(1, copies * count));
    }
}
