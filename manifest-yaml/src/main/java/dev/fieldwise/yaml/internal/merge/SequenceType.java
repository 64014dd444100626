package dev.fieldwise.yaml.internal.merge;

/** What the elements of a sequence are to each other. */
enum SequenceType {
    /** The members of a map. Their keys are no part of their values, and their order means nothing. */
    MEMBERS,
    /** Items or documents that both sides may add to in one place. */
    KEYED,
    /** Items without keys that both sides may add to in one place. */
    UNORDERED,
    /** Items or lines whose order may matter. */
    ORDERED;

    /** Whether two elements with one key are one element, wherever they were added. */
    boolean isKeyed() {
        return this == MEMBERS || this == KEYED;
    }
}
