package dev.fieldwise.manifests.diff.report;

import dev.fieldwise.manifests.diff.ManifestDiff;
import dev.fieldwise.yaml.ManifestWriter;

/** Renders a diff. Credentials are hidden as the diff hides them. */
public final class DiffReport {
    /** The most characters that GitHub takes in a comment. */
    public static final int GITHUB_LIMIT = 65_536;

    /** The smallest limit for Markdown. The table, the headings and the counts of what is left out always fit in it. */
    public static final int LEAST_LIMIT = 1_000;

    private DiffReport() {}

    /** For a terminal or a log. It is empty if there is nothing to say. */
    public static String text(ManifestDiff diff, boolean inColour) {
        return TextDiff.of(diff, inColour);
    }

    /**
     * For a comment on a pull request, in fewer characters than the limit.
     *
     * @throws IllegalArgumentException if that is below {@link #LEAST_LIMIT}
     */
    public static String markdown(ManifestDiff diff, int limit) {
        if (limit < LEAST_LIMIT) {
            throw new IllegalArgumentException("the limit must be at least " + LEAST_LIMIT);
        }
        return MarkdownDiff.of(diff, limit);
    }

    /** For programs. */
    public static String json(ManifestDiff diff) {
        return ManifestWriter.json(JsonDiff.changes(diff));
    }

    /**
     * An RFC 6902 patch for one object, or else a list of patches with their targets.
     *
     * @throws dev.fieldwise.manifests.BadInputException if a patch would show a credential that is hidden
     */
    public static String jsonPatch(ManifestDiff diff) {
        return ManifestWriter.json(JsonDiff.patches(diff));
    }
}
