package dev.fieldwise.yaml.internal.lines;

import java.util.List;

/**
 * What turns one list of lines, or of anything else, into another. Memory is linear, and so is time once the steps are spent.
 *
 * @param isExact false if the search ran out of steps, so that an edit may hold lines that did not change
 */
public record Diff(List<Edit> edits, boolean isExact) {
    /** Enough for some 45,000 edits of lines that both texts have. Other lines cost nothing. */
    private static final long STEPS_FOR_READERS = 1_000_000_000;

    private static final long STEPS_FOR_MERGING = 100_000_000;

    /** The histogram diff reads a block again for each run that it keeps. What is left after these steps gets Myers' diff. */
    private static final long STEPS_FOR_HISTOGRAM = 30_000_000;

    /** The fewest edits, to show to people. */
    public static Diff shortest(List<?> before, List<?> after) {
        return shortest(before, after, STEPS_FOR_READERS);
    }

    static Diff shortest(List<?> before, List<?> after, long steps) {
        Changes changes = new Changes(before, after);
        changes.keepMost(new Edit(0, before.size(), 0, after.size()), steps, false);
        return changes.diff();
    }

    /** The edits that {@code git merge} goes by. */
    public static Diff asGit(List<?> before, List<?> after) {
        Changes changes = new Changes(before, after);
        new HistogramSearch(changes.before, changes.after, STEPS_FOR_HISTOGRAM)
                .run(changes::keep, block -> changes.keepMost(block, changes.shareOf(STEPS_FOR_MERGING, block), true));
        return changes.diff();
    }

    /** For each new line, the index of the old one that it is, or else -1. */
    public int[] origins(int newLines) {
        int[] origins = new int[newLines];
        int index = 0;
        int shift = 0;
        for (Edit edit : edits) {
            for (; index < edit.newTo(); index++) {
                origins[index] = index < edit.newFrom() ? index + shift : -1;
            }
            shift = edit.to() - edit.newTo();
        }
        for (; index < newLines; index++) {
            origins[index] = index + shift;
        }
        return origins;
    }
}
