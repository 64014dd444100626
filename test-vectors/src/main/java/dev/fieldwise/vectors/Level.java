package dev.fieldwise.vectors;

import java.util.Locale;

/** How much an implementation must know to pass a scenario. Each level needs those before it. */
public enum Level {
    /** Topology and ownership. */
    MERGE,
    /** The rest of a custom kind: defaults, validation, metadata, subresources and versions, and the flows beside server-side apply. */
    SCHEMA,
    /** The built-in kinds. */
    KINDS,
    /** What a cluster decides by its other objects. */
    ADMISSION;

    /** Whether an implementation of this level is to pass a scenario. */
    public boolean includes(Scenario scenario) {
        return scenario.level().compareTo(this) <= 0;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
