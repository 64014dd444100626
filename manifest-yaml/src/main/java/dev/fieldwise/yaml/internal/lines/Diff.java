package dev.fieldwise.yaml.internal.lines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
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

    /** The fewest edits, to show to people. */
    public static Diff shortest(List<?> before, List<?> after) {
        return between(before, after, STEPS_FOR_READERS, false);
    }

    /** The edits that git merges by. */
    public static Diff asGit(List<?> before, List<?> after) {
        return between(before, after, STEPS_FOR_MERGING, true);
    }

    static Diff between(List<?> oldLines, List<?> newLines, long steps, boolean skipsChance) {
        Numbering numbering = new Numbering(oldLines, newLines);
        int[] before = numbering.ofBefore;
        int[] after = numbering.ofAfter;
        int head = Arrays.mismatch(before, after);
        if (head < 0) {
            return new Diff(List.of(), true);
        }
        int tail = 0;
        while (head + tail < Math.min(before.length, after.length)
                && before[before.length - 1 - tail] == after[after.length - 1 - tail]) {
            tail++;
        }
        int[] sought = sought(new Candidates(before, head, before.length - tail, after), skipsChance);
        int[] offered = sought(new Candidates(after, head, after.length - tail, before), skipsChance);
        BitSet removed = new BitSet();
        BitSet added = new BitSet();
        removed.set(head, before.length - tail);
        added.set(head, after.length - tail);
        boolean isExact = new EditSearch(linesAt(sought, before), linesAt(offered, after), steps)
                .run(kept -> removed.clear(sought[kept]), kept -> added.clear(offered[kept]));
        Sliding.settle(before, removed, added);
        Sliding.settle(after, added, removed);
        return new Diff(edits(removed, added, before.length, after.length), isExact);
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

    private static int[] sought(Candidates candidates, boolean skipsChance) {
        return candidates
                .shared()
                .filter(index -> !(skipsChance && candidates.isChance(index)))
                .toArray();
    }

    private static int[] linesAt(int[] indexes, int[] lines) {
        return Arrays.stream(indexes).map(index -> lines[index]).toArray();
    }

    private static List<Edit> edits(BitSet removed, BitSet added, int oldLength, int newLength) {
        List<Edit> edits = new ArrayList<>();
        int from = 0;
        int newFrom = 0;
        while (from < oldLength || newFrom < newLength) {
            int to = removed.nextClearBit(from);
            int newTo = added.nextClearBit(newFrom);
            if (to > from || newTo > newFrom) {
                edits.add(new Edit(from, to, newFrom, newTo));
            }
            from = to + 1;
            newFrom = newTo + 1;
        }
        return edits;
    }
}
