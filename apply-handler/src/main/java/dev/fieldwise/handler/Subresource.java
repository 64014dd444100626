package dev.fieldwise.handler;

import java.util.Locale;

/** The endpoint of an object that a request writes through. */
public enum Subresource {
    /** The object's own. */
    NONE,
    /** Writes the status, and leaves the spec alone. */
    STATUS,
    /** Takes and gives an {@code autoscaling/v1} Scale. */
    SCALE;

    /** The name in URLs and in managedFields, which is empty for the object's own. */
    public String wireName() {
        return this == NONE ? "" : name().toLowerCase(Locale.ROOT);
    }
}
