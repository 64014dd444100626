package dev.fieldwise.cli.internal.conformance;

/** What is tested did not answer at all, or not in the protocol. */
final class Breakdown extends RuntimeException {
    Breakdown(String message) {
        super(message);
    }

    static Breakdown interrupted() {
        Thread.currentThread().interrupt();
        return new Breakdown("the run was interrupted");
    }

    /** A result quotes this. */
    @Override
    @SuppressWarnings("OverrideThrowableToString")
    public String toString() {
        return String.valueOf(getMessage());
    }
}
