package dev.fieldwise.model.internal.cel;

import java.util.List;
import java.util.stream.Stream;

/**
 * The most that a cost or a size can be, as the server reckons it before anything is run.
 *
 * @param most a whole number, which stops growing where the server's 64 bits end
 * @param unbounded the values that make it large because nothing bounds them, each in words
 */
public record Estimate(double most, List<String> unbounded) {
    public static final Estimate ZERO = of(0);
    public static final Estimate ONE = of(1);
    private static final double GREATEST = 0x1p64;

    /** A term is not to blame for a sum if the other is so many times as large. */
    private static final int DWARFED = 100;

    public Estimate {
        most = Math.min(Math.ceil(most), GREATEST);
    }

    public static Estimate of(double most) {
        return new Estimate(most, List.of());
    }

    public static Estimate unknown(String what) {
        return new Estimate(GREATEST, List.of(what));
    }

    public Estimate plus(Estimate other) {
        return new Estimate(
                most + other.most,
                most > other.most * DWARFED ? unbounded : other.most > most * DWARFED ? other.unbounded : both(other));
    }

    public Estimate times(Estimate other) {
        return new Estimate(most * other.most, both(other));
    }

    public Estimate times(double factor) {
        return new Estimate(most * factor, unbounded);
    }

    public Estimate max(Estimate other) {
        return most >= other.most ? this : other;
    }

    public Estimate min(Estimate other) {
        return most <= other.most ? this : other;
    }

    private List<String> both(Estimate other) {
        return other.unbounded.isEmpty()
                ? unbounded
                : Stream.concat(unbounded.stream(), other.unbounded.stream())
                        .distinct()
                        .toList();
    }
}
