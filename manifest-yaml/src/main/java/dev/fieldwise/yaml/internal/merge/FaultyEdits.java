package dev.fieldwise.yaml.internal.merge;

import dev.fieldwise.yaml.internal.lines.Side;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Edits that are sound on their own can add up to something that is not. This finds those to blame, so that only they conflict. */
final class FaultyEdits {
    /** Each trial merges the document again. Edits that are still in doubt after these are disputed too. */
    private static final int MOST_TRIALS = 64;

    private final Side side;
    private final Predicate<MergePass> isSound;
    private final Set<String> disputed = new HashSet<>();
    private int trials;

    private FaultyEdits(Side side, Predicate<MergePass> isSound) {
        this.side = side;
        this.isSound = isSound;
    }

    /** The edits of the other side that this one cannot take. The test runs a pass. */
    static Set<String> find(Side side, Predicate<MergePass> isSound) {
        MergePass all = MergePass.disputing(edit -> false, side);
        FaultyEdits disputes = new FaultyEdits(side, isSound);
        if (!isSound.test(all)) {
            disputes.disputed.addAll(all.edits());
            disputes.acceptHalves(List.copyOf(all.edits()));
        }
        return disputes.disputed;
    }

    private void acceptHalves(List<String> edits) {
        if (edits.size() > 1) {
            accept(edits.subList(0, edits.size() / 2));
            accept(edits.subList(edits.size() / 2, edits.size()));
        }
    }

    private void accept(List<String> edits) {
        if (trials++ < MOST_TRIALS) {
            edits.forEach(disputed::remove);
            if (!isSound.test(MergePass.disputing(disputed::contains, side))) {
                disputed.addAll(edits);
                acceptHalves(edits);
            }
        }
    }
}
