package dev.fieldwise.kinds.internal.strategy;

/** Something that holds for some kinds, and not for most. */
public enum Trait {
    /** Objects count the changes of their spec. */
    GENERATIONS,
    /** A PUT creates an object that is not there. */
    CREATED_BY_PUT,
    /** A PUT must name the resource version that it replaces, as for a custom kind. */
    UPDATED_BY_VERSION,
    /** A creation may bring its own status. */
    CREATED_WITH_STATUS,
    /** A DELETE answers with the object, and not with a Status. */
    RETURNED_BY_DELETE,
    /** A DELETE that names no policy leaves the object's dependents. */
    ORPHANS_BY_DEFAULT,
    /** Garbage collection ignores it, and so does a deletion's policy. */
    NEVER_COLLECTED,
    /** It is a question to the server, is never stored, and so needs no name. */
    REVIEW,
    /** A finalizer needs no domain, as in a custom kind. */
    BARE_FINALIZERS,
    /** Its strategy lacks some of its rules, or all. */
    PARTLY_KNOWN
}
