package dev.fieldwise.cel.internal.library;

/** Counts what the expression that this thread runs has cost. dev.cel has no meter, and passes no state to a function. */
public final class Meter implements AutoCloseable {
    private static final ThreadLocal<Meter> RUNNING = new ThreadLocal<>();

    private final long allowance;
    private long spent;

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
            meter.spent += units;
            if (meter.isExhausted()) {
                throw new IllegalStateException("the cost limit is exceeded");
            }
        }
    }

    /** Reading a text costs a unit for ten characters. */
    public static void chargeText(long characters) {
        charge((characters + 9) / 10);
    }

    public long spent() {
        return spent;
    }

    /** The exception can be absorbed, as by {@code ||}, so this is what counts. */
    public boolean isExhausted() {
        return spent > allowance;
    }

    @Override
    public void close() {
        RUNNING.remove();
    }
}
