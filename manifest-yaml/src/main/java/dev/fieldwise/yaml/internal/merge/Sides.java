package dev.fieldwise.yaml.internal.merge;

import java.util.function.Function;

/** One thing as it was, and as each side has it. */
record Sides<T>(T base, T ours, T theirs) {
    <R> Sides<R> map(Function<? super T, R> aspect) {
        return new Sides<>(aspect.apply(base), aspect.apply(ours), aspect.apply(theirs));
    }

    T get(Side side) {
        return side == Side.OURS ? ours : theirs;
    }

    /** Whether both sides changed it, and not in the same way. */
    boolean disagree() {
        return !ours.equals(theirs) && !ours.equals(base) && !theirs.equals(base);
    }

    /** The side that changed it, or ours if both or neither did. */
    Side changer() {
        return ours.equals(base) && !theirs.equals(base) ? Side.THEIRS : Side.OURS;
    }

    T changed() {
        return get(changer());
    }
}
