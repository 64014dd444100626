package dev.fieldwise.server.store;

/** A store cannot do what it was asked. The message goes to the client, and must hold no stored value. */
public final class StoreException extends RuntimeException {
    /** Why not. */
    public enum Reason {
        /** The store has forgotten the revision. */
        REVISION_TOO_OLD,
        /** The store has not reached the revision. */
        REVISION_TOO_NEW,
        /** The store takes no value of that size. */
        VALUE_TOO_LARGE,
        /** The store has no room for the write. */
        FULL,
        /** It cannot be reached. A write may or may not have happened. */
        UNAVAILABLE
    }

    private final Reason reason;

    /** For the author of a store. */
    public StoreException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    /** Why the store refused, which decides the HTTP status. */
    public Reason reason() {
        return reason;
    }
}
