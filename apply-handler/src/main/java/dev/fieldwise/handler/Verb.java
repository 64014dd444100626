package dev.fieldwise.handler;

/** How a request writes. */
public enum Verb {
    /** Server-side apply. It creates an object that is not there. */
    APPLY,
    /** A POST. */
    CREATE,
    /** A PUT. */
    UPDATE,
    /** A PATCH with {@code application/merge-patch+json}. */
    MERGE_PATCH,
    /** A PATCH with {@code application/json-patch+json}. */
    JSON_PATCH,
    /** A PATCH with {@code application/strategic-merge-patch+json}, which only built-in kinds take. */
    STRATEGIC_PATCH,
    /** What plain {@code kubectl apply} does: a creation, or a three-way patch against the last-applied annotation. */
    CLIENT_APPLY,
    /** The apply for people, which leaves to others what they changed and the config did not. */
    THREE_WAY,
    /** The apply for controllers, which never conflicts and never prunes. */
    TWO_WAY;

    /** Whether the body is a config, whose fields its manager comes to own. */
    boolean isApply() {
        return this == APPLY || this == THREE_WAY || this == TWO_WAY;
    }

    /** Whether the body is a patch, and not an object. */
    boolean isPatch() {
        return this == MERGE_PATCH || this == JSON_PATCH || this == STRATEGIC_PATCH;
    }
}
