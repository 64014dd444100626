package dev.fieldwise.yaml.internal.lines;

import java.util.stream.IntStream;

/** Picks the lines of one text that are worth looking for in the other. */
final class Candidates {
    private static final int NEIGHBOURHOOD = 100;
    private static final int ALWAYS_FREQUENT = 1024;

    private final int[] lines;
    private final int from;
    private final int to;
    private final int[] countsInOther;
    private final int frequent;

    /** Among the lines from one index up to another. */
    Candidates(int[] lines, int from, int to, int[] other) {
        this.lines = lines;
        this.from = from;
        this.to = to;
        this.countsInOther = new int[lines.length + other.length];
        for (int line : other) {
            countsInOther[line]++;
        }
        // The power of two that lies above the square root of the length.
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(lines.length);
        this.frequent = Math.min(ALWAYS_FREQUENT, 1 << ((bits + 1) / 2));
    }

    /** The indexes of all that the other text has too. */
    IntStream shared() {
        return IntStream.range(from, to).filter(index -> count(index) > 0);
    }

    /** A frequent line, such as a blank one, amid a rewritten block is there by chance. git does not match it. */
    boolean isChance(int index) {
        if (count(index) < frequent) {
            return false;
        }
        Run above = run(index, -1);
        Run below = run(index, 1);
        return above.unshared > 0
                && below.unshared > 0
                && above.unshared + below.unshared > 3 * (above.frequent + below.frequent);
    }

    /** From a frequent line up to the next that is shared and rare. */
    private Run run(int start, int step) {
        int unshared = 0;
        int common = 1;
        for (int index = start + step;
                index >= from && index < to && Math.abs(index - start) <= NEIGHBOURHOOD;
                index += step) {
            if (count(index) == 0) {
                unshared++;
            } else if (count(index) >= frequent) {
                common++;
            } else {
                break;
            }
        }
        return new Run(unshared, common);
    }

    private int count(int index) {
        return countsInOther[lines[index]];
    }

    private record Run(int unshared, int frequent) {}
}
