package dev.fieldwise.schema.internal.regex;

/** A group of a pattern that is being read, or the whole. Positions are those in the spelling. */
final class Group {
    static final int NO_PART = -1;

    final int start;
    final boolean isCapturing;
    String flags;

    /** The part that a repeat would apply to. */
    PatternSize last = PatternSize.NOTHING;

    int lastStart = NO_PART;
    boolean isLastRepeated;
    private PatternSize earlier = PatternSize.NOTHING;

    Group(int start, boolean isCapturing, String flags) {
        this.start = start;
        this.isCapturing = isCapturing;
        this.flags = flags;
    }

    boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    void append(int partStart, PatternSize part) {
        earlier = extent();
        last = part;
        lastStart = partStart;
        isLastRepeated = false;
    }

    PatternSize extent() {
        return earlier.plus(last);
    }
}
