package dev.fieldwise.yaml.internal.merge;

/** One of the two edited copies. */
enum Side {
    OURS,
    THEIRS
}
