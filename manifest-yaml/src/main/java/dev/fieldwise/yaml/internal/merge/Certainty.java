package dev.fieldwise.yaml.internal.merge;

/** How sure it is that a side made an element of the base into one of its own, and did not put another in its place. */
enum Certainty {
    /** The other side's edits are carried over. */
    SURE,
    /** They are not, but a clean merge of the lines that carries them over stands. */
    LIKELY,
    /** Any edit by the other side is a conflict. */
    DOUBTFUL
}
