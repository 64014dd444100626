package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** Defaults that a server's own code gives a kind, on top of those in its schema. */
@FunctionalInterface
public interface Defaulter {
    /** How much to fill in. */
    enum Mode {
        /** Every default. The object is whole, and on its way into or out of storage. */
        EVERYTHING,
        /**
         * Only the fields that must go with those that are set, such as the unit of an amount. The object is about to be
         * converted and may be partial, so any other default would pass for something that its author had asked for.
         */
        COMPANIONS
    }

    /** Fills in missing fields, in place. The object says which version it is in. */
    void fill(ObjectNode object, Mode mode);
}
