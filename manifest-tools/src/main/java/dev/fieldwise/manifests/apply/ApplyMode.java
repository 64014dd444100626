package dev.fieldwise.manifests.apply;

import java.util.Locale;

/** The flow by which manifests are applied. */
public enum ApplyMode {
    /** As {@code kubectl apply --server-side}. */
    SERVER_SIDE,
    /** Leaves to others what only they changed. */
    THREE_WAY,
    /** Never conflicts or prunes. */
    TWO_WAY,
    /** As plain {@code kubectl apply}. */
    CLIENT_SIDE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
