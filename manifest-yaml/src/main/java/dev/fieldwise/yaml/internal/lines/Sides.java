package dev.fieldwise.yaml.internal.lines;

import java.util.function.Function;
import java.util.stream.Stream;

/** One thing as it was, and as each side has it. */
public record Sides<T>(T base, T ours, T theirs) {
    public static <T> Sides<T> of(Function<Side, T> each) {
        return new Sides<>(each.apply(Side.BASE), each.apply(Side.OURS), each.apply(Side.THEIRS));
    }

    public static <T> Sides<T> all(T same) {
        return new Sides<>(same, same, same);
    }

    public <R> Sides<R> map(Function<? super T, R> aspect) {
        return of(side -> aspect.apply(get(side)));
    }

    public T get(Side side) {
        return switch (side) {
            case BASE -> base;
            case OURS -> ours;
            case THEIRS -> theirs;
        };
    }

    public Stream<T> stream() {
        return Stream.of(base, ours, theirs);
    }

    /** Whether ours and theirs are alike. */
    public boolean agree() {
        return ours.equals(theirs);
    }

    /** Whether both sides changed it, and not in the same way. */
    public boolean clash() {
        return !agree() && !ours.equals(base) && !theirs.equals(base);
    }

    /** The side that changed it, or ours if both or neither did. */
    public Side changer() {
        return ours.equals(base) && !theirs.equals(base) ? Side.THEIRS : Side.OURS;
    }

    public T changed() {
        return get(changer());
    }
}
