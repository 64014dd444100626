package dev.fieldwise.merge;

/** The object that a {@link Problem} lies in. */
public enum Subject {
    /** What an applier asks for. */
    CONFIG,
    /** What the applier asked for the time before, in a three-way apply. */
    LAST_APPLIED,
    /** The stored object. */
    LIVE,
    /** Any other: the result of a write, or a value handed in by itself. */
    OBJECT
}
