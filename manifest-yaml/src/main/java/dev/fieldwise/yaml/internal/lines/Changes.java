package dev.fieldwise.yaml.internal.lines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A diff in the making. Every line counts as changed until a search keeps it. */
final class Changes {
    final int[] before;
    final int[] after;
    private final BitSet removed = new BitSet();
    private final BitSet added = new BitSet();
    private boolean isExact = true;

    Changes(List<?> oldLines, List<?> newLines) {
        Numbering numbering = new Numbering(oldLines, newLines);
        this.before = numbering.ofBefore;
        this.after = numbering.ofAfter;
        removed.set(0, before.length);
        added.set(0, after.length);
    }

    void keep(Edit run) {
        removed.clear(run.from(), run.to());
        added.clear(run.newFrom(), run.newTo());
    }

    /** Keeps as many lines of a block as can be, by Myers' diff. git passes over those that are there by chance. */
    void keepMost(Edit block, long steps, boolean skipsChance) {
        int[] olds = Arrays.copyOfRange(before, block.from(), block.to());
        int[] news = Arrays.copyOfRange(after, block.newFrom(), block.newTo());
        if (olds.length < before.length || news.length < after.length) {
            // The tables of a search are as large as its highest number.
            Numbering anew = new Numbering(
                    Arrays.stream(olds).boxed().toList(),
                    Arrays.stream(news).boxed().toList());
            olds = anew.ofBefore;
            news = anew.ofAfter;
        }
        int mismatch = Arrays.mismatch(olds, news);
        int head = mismatch < 0 ? olds.length : mismatch;
        int tail = 0;
        while (head + tail < Math.min(olds.length, news.length)
                && olds[olds.length - 1 - tail] == news[news.length - 1 - tail]) {
            tail++;
        }
        keep(new Edit(block.from(), block.from() + head, block.newFrom(), block.newFrom() + head));
        keep(new Edit(block.to() - tail, block.to(), block.newTo() - tail, block.newTo()));
        int[] sought = sought(new Candidates(olds, head, olds.length - tail, news), skipsChance);
        int[] offered = sought(new Candidates(news, head, news.length - tail, olds), skipsChance);
        isExact &= new EditSearch(linesAt(sought, olds), linesAt(offered, news), steps)
                .run(
                        kept -> removed.clear(block.from() + sought[kept]),
                        kept -> added.clear(block.newFrom() + offered[kept]));
    }

    /** The part of the steps for both texts that falls to one block. */
    long shareOf(long steps, Edit block) {
        return steps * (block.to() - block.from()) / Math.max(1, before.length);
    }

    Diff diff() {
        Sliding.settle(before, removed, added);
        Sliding.settle(after, added, removed);
        List<Edit> edits = new ArrayList<>();
        int from = 0;
        int newFrom = 0;
        while (from < before.length || newFrom < after.length) {
            int to = removed.nextClearBit(from);
            int newTo = added.nextClearBit(newFrom);
            if (to > from || newTo > newFrom) {
                edits.add(new Edit(from, to, newFrom, newTo));
            }
            from = to + 1;
            newFrom = newTo + 1;
        }
        return new Diff(edits, isExact);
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
}
