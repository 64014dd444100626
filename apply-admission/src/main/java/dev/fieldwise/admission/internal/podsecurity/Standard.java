package dev.fieldwise.admission.internal.podsecurity;

import java.util.Locale;

/**
 * A level of the Pod Security Standards, as one release defined it.
 *
 * @param minor the release's, or {@link #LATEST}
 */
record Standard(Level level, long minor) {
    static final long LATEST = Long.MAX_VALUE;

    /** From the laxest to the strictest. */
    enum Level {
        PRIVILEGED,
        BASELINE,
        RESTRICTED;

        boolean isStricterThan(Level other) {
            return compareTo(other) > 0;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    boolean allowsAll() {
        return level == Level.PRIVILEGED;
    }

    @Override
    public String toString() {
        return level + ":" + (minor == LATEST ? "latest" : "v1." + minor);
    }
}
