package dev.fieldwise.yaml.internal.lines;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The histogram diff, which {@code git merge} uses. It keeps the common run of lines that has the rarest one, and goes on above and
 * below that run. Every tie is broken as git breaks it.
 */
final class HistogramSearch {
    /** A line that the old text has more often than this is no landmark. */
    private static final int MOST_OCCURRENCES = 64;

    private static final int NONE = -1;

    private final int[] before;
    private final int[] after;
    /** By a line's number, within the old lines of the block at hand: how often it stands there, and where first. */
    private final int[] counts;

    private final int[] firsts;
    /** By the index of an old line: where it stands next. */
    private final int[] nexts;

    private long stepsLeft;

    private @Nullable Edit best;
    private int bestCount;

    /** The lines are those of a {@link Numbering}, so a number past the old lines is that of a line that they lack. */
    HistogramSearch(int[] before, int[] after, long steps) {
        this.before = before;
        this.after = after;
        this.counts = new int[before.length];
        this.firsts = new int[before.length];
        this.nexts = new int[before.length];
        this.stepsLeft = steps;
    }

    /**
     * Reports blocks, and says nothing of those that have no line in common.
     *
     * @param kept takes each run that both texts have
     * @param undecided takes each block whose common lines are all frequent, and all that are left once the steps are spent
     */
    void run(Consumer<Edit> kept, Consumer<Edit> undecided) {
        Deque<Edit> blocks = new ArrayDeque<>();
        blocks.push(new Edit(0, before.length, 0, after.length));
        while (!blocks.isEmpty()) {
            Edit block = blocks.pop();
            if (Arrays.equals(before, block.from(), block.to(), after, block.newFrom(), block.newTo())) {
                kept.accept(block);
            } else if (stepsLeft <= 0) {
                undecided.accept(block);
            } else if (search(block)) {
                Edit run = best;
                if (run == null || bestCount > MOST_OCCURRENCES) {
                    undecided.accept(block);
                } else {
                    kept.accept(run);
                    blocks.push(new Edit(run.to(), block.to(), run.newTo(), block.newTo()));
                    blocks.push(new Edit(block.from(), run.from(), block.newFrom(), run.newFrom()));
                }
            }
        }
    }

    /** Looks for the best run, and returns whether the block has any line in common. */
    private boolean search(Edit block) {
        for (int index = block.to() - 1; index >= block.from(); index--) {
            int line = before[index];
            nexts[index] = counts[line]++ == 0 ? NONE : firsts[line];
            firsts[line] = index;
        }
        best = null;
        bestCount = MOST_OCCURRENCES + 1;
        boolean hasCommon = false;
        int index = block.newFrom();
        while (index < block.newTo()) {
            int count = after[index] < counts.length ? counts[after[index]] : 0;
            hasCommon |= count > 0;
            index = count > 0 && count <= bestCount ? tryRunsThrough(index, block) : index + 1;
        }
        for (int old = block.from(); old < block.to(); old++) {
            counts[before[old]] = 0;
        }
        stepsLeft -= block.to() - block.from();
        return hasCommon;
    }

    /** Tries each place where the old text has this new line, and returns the first new line that none of the runs holds. */
    private int tryRunsThrough(int index, Edit block) {
        int untried = index + 1;
        int old = firsts[after[index]];
        while (old != NONE) {
            int shift = index - old;
            int from = old;
            int to = old + 1;
            int rarest = counts[before[old]];
            while (from > block.from()
                    && from + shift > block.newFrom()
                    && before[from - 1] == after[from - 1 + shift]) {
                rarest = Math.min(rarest, counts[before[--from]]);
            }
            while (to < block.to() && to + shift < block.newTo() && before[to] == after[to + shift]) {
                rarest = Math.min(rarest, counts[before[to++]]);
            }
            if (rarest < bestCount || to - from > (best == null ? 1 : best.to() - best.from())) {
                best = new Edit(from, to, from + shift, to + shift);
                bestCount = rarest;
            }
            stepsLeft -= to - from;
            untried = Math.max(untried, to + shift);
            while (old != NONE && old < to) {
                old = nexts[old];
            }
        }
        return untried;
    }
}
