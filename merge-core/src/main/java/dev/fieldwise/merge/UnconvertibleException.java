package dev.fieldwise.merge;

import dev.fieldwise.merge.internal.GoStrings;

/** The answer takes a conversion between two versions of a kind, and there is no converter for it. */
public final class UnconvertibleException extends IllegalArgumentException {
    /** For an object that would have to pass from one {@code apiVersion} to another. */
    public UnconvertibleException(String from, String to) {
        super("it is in " + from + ", and cannot be converted to " + to + " without the kind's converter");
    }

    UnconvertibleException(Owner owner, String to) {
        super("the fields of " + GoStrings.quote(owner.manager()) + " are recorded in " + owner.apiVersion()
                + ", and which they are in " + to + " cannot be told without the kind's converter");
    }
}
