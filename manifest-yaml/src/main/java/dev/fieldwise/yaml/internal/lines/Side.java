package dev.fieldwise.yaml.internal.lines;

import java.util.List;

/** One of the three copies in a merge. */
public enum Side {
    BASE,
    OURS,
    THEIRS;

    /** The two that were edited. */
    public static List<Side> editors() {
        return List.of(OURS, THEIRS);
    }

    /** The other one of the two that were edited. */
    public Side other() {
        return this == OURS ? THEIRS : OURS;
    }
}
