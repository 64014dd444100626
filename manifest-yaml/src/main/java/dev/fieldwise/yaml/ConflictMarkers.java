package dev.fieldwise.yaml;

/**
 * How the conflicts of a merge are written, as in git.
 *
 * @param size how many characters a marker has
 * @param ours what a marker calls our side. The other two are likewise
 */
public record ConflictMarkers(Style style, int size, String ours, String base, String theirs) {
    /** Those that git writes unless it is told otherwise. */
    public static final ConflictMarkers USUAL = new ConflictMarkers(Style.MERGE, 7, "ours", "base", "theirs");

    /** The values of git's {@code merge.conflictStyle}. */
    public enum Style {
        /** Only the lines in which the sides differ. */
        MERGE,
        /** All lines of a conflict, with the base's. */
        DIFF3,
        /** With the base's lines, but without those that both sides start or end with. */
        ZDIFF3
    }

    /** The line that opens a conflict. */
    public String aboveOurs() {
        return "<".repeat(size) + " " + ours;
    }

    /** The line above the base's lines, in a style that shows them. */
    public String aboveBase() {
        return "|".repeat(size) + " " + base;
    }

    /** The line above their lines. */
    public String aboveTheirs() {
        return "=".repeat(size);
    }

    /** The line that closes a conflict. */
    public String closing() {
        return ">".repeat(size) + " " + theirs;
    }
}
