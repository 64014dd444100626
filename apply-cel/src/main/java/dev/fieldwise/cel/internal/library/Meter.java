package dev.fieldwise.cel.internal.library;

import dev.cel.common.exceptions.CelIterationLimitExceededException;
import org.jspecify.annotations.Nullable;

/**
 * Counts what the expression that this thread runs has cost. dev.cel has no meter, and passes no state to a function.
 *
 * <p>Units are the server's. Some things that take long are nearly free in those, such as comparing two deep objects, so
 * steps of work are counted beside them. The greater of the two counts decides.
 */
public final class Meter implements AutoCloseable {
    private static final int STEPS_PER_UNIT = 16;
    private static final ThreadLocal<@Nullable Meter> RUNNING = new ThreadLocal<>();
    private static final int COMPARISONS_PER_STEP = 64;
    private static final int CHARACTERS_PER_STEP = 2;

    private final long allowance;

    /** That of the expression which needs this one, as a policy needs its variables. */
    private final @Nullable Meter outer = RUNNING.get();

    private long units;
    private long steps;

    private Meter(long allowance) {
        this.allowance = allowance;
    }

    public static Meter start(long allowance) {
        Meter meter = new Meter(allowance);
        RUNNING.set(meter);
        return meter;
    }

    /** A function calls this before work that grows with its arguments. It throws once the allowance is gone. */
    public static void charge(long units) {
        Meter meter = RUNNING.get();
        if (meter != null) {
            meter.add(units, 0);
        }
    }

    /** Reading a text costs a unit for ten characters. */
    public static void chargeText(long characters) {
        charge((characters + 9) / 10);
    }

    /** For work that the server does not charge for. A step is about the reading of one value. */
    public static void work(long steps) {
        Meter meter = RUNNING.get();
        if (meter != null) {
            meter.add(0, steps);
        }
    }

    public void add(long moreUnits, long moreSteps) {
        units += Math.min(moreUnits, Integer.MAX_VALUE);
        steps += Math.min(moreSteps, Integer.MAX_VALUE);
        if (isExhausted()) {
            // dev.cel would wrap an exception that is not its own, and print the function's arguments into that.
            throw new CelIterationLimitExceededException((int) allowance);
        }
    }

    public long units() {
        return units;
    }

    public long spent() {
        return Math.max(units, steps / STEPS_PER_UNIT);
    }

    /** The exception can be absorbed, as by {@code ||}, so this is what counts. */
    public boolean isExhausted() {
        return spent() > allowance;
    }

    @Override
    public void close() {
        // This keeps the thread's slot, which is slow to make again.
        RUNNING.set(outer);
    }

    /** Charges for a pass over the text, and returns it. */
    static String scanned(String text) {
        chargeText(Strings.size(text));
        return text;
    }

    /** At worst, the JDK compares all of the part at each place in the text. */
    static void chargeSearch(String text, String part) {
        work(Math.max(0, text.length() - part.length() + 1L) * part.length() / COMPARISONS_PER_STEP);
    }

    /** The server charges for most functions by what goes in. This bounds what comes out, which can be far more. */
    static void chargeOutput(long characters) {
        work(1 + characters / CHARACTERS_PER_STEP);
    }
}
