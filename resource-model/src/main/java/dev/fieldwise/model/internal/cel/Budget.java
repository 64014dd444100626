package dev.fieldwise.model.internal.cel;

/** What the rules of one write may still cost, in the server's units. */
public final class Budget {
    /** The most that one run of one expression may cost. */
    public static final long PER_EXPRESSION = 1_000_000;

    public static final long PER_OBJECT = 10_000_000;

    private long left;

    public Budget() {
        this(PER_OBJECT);
    }

    public Budget(long units) {
        left = units;
    }

    /** The most that the next run may cost. */
    public long allowance() {
        return Math.min(PER_EXPRESSION, left);
    }

    public void spend(long cost) {
        left -= cost;
    }
}
