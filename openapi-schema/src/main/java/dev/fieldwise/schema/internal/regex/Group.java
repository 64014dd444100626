package dev.fieldwise.schema.internal.regex;

/** A group of a pattern that is being read, or the whole. Positions are those in the spelling. */
final class Group {
    static final int NO_PART = -1;

    final int start;
    final boolean isCapturing;
    String flags;

    /** The part that a repeat would apply to. */
    Extent last = Extent.NOTHING;

    int lastStart = NO_PART;
    boolean isLastRepeated;
    private Extent earlier = Extent.NOTHING;

    Group(int start, boolean isCapturing, String flags) {
        this.start = start;
        this.isCapturing = isCapturing;
        this.flags = flags;
    }

    boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    void append(int partStart, Extent part) {
        earlier = extent();
        last = part;
        lastStart = partStart;
        isLastRepeated = false;
    }

    Extent extent() {
        return earlier.plus(last);
    }
}
