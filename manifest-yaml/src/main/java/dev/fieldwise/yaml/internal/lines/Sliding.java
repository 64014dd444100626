package dev.fieldwise.yaml.internal.lines;

import java.util.BitSet;

/**
 * Among repeated lines a run of changed ones can stand in several places. Which it is decides whether two edits touch, so this
 * chooses as git does: joined with any run that it can reach, opposite a change in the other text if it can be, and else last.
 */
final class Sliding {
    private final int[] lines;
    private final BitSet changed;
    /** By the number of unchanged lines above: whether the other text has a change there. */
    private final BitSet opposite = new BitSet();

    private int start;
    private int end;
    private int unchangedAbove;

    private Sliding(int[] lines, BitSet changed, BitSet changedInOther) {
        this.lines = lines;
        this.changed = changed;
        int passed = 0;
        for (int index = changedInOther.nextSetBit(0); index >= 0; index = changedInOther.nextSetBit(index + 1)) {
            opposite.set(index - passed++);
        }
    }

    static void settle(int[] lines, BitSet changed, BitSet changedInOther) {
        new Sliding(lines, changed, changedInOther).settleAll();
    }

    private void settleAll() {
        for (start = changed.nextSetBit(0); start >= 0; start = changed.nextSetBit(end)) {
            unchangedAbove += start - end;
            end = changed.nextClearBit(start);
            settleRun();
        }
    }

    private void settleRun() {
        int length;
        int lastOpposite;
        do {
            length = end - start;
            while (start > 0 && lines[start - 1] == lines[end - 1]) {
                up();
            }
            lastOpposite = opposite.get(unchangedAbove) ? end : -1;
            while (end < lines.length && lines[start] == lines[end]) {
                down();
                lastOpposite = opposite.get(unchangedAbove) ? end : lastOpposite;
            }
        } while (length != end - start);
        while (lastOpposite >= 0 && end > lastOpposite) {
            up();
        }
    }

    private void up() {
        changed.set(--start);
        changed.clear(--end);
        unchangedAbove--;
        start = changed.previousClearBit(start) + 1;
    }

    private void down() {
        changed.set(end);
        changed.clear(start++);
        unchangedAbove++;
        end = changed.nextClearBit(end);
    }
}
