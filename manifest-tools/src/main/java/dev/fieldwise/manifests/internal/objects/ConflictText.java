package dev.fieldwise.manifests.internal.objects;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.CompactJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Words what other managers have to do with an apply, for its errors and for its preview. */
public final class ConflictText {
    /** Why kubectl would delete fields, and what to do. */
    public static final String MIGRATION_ADVICE = "an earlier client-side apply wrote what the config lacks."
            + " --migrate shows kubectl's result; --migrate=false says that another tool applies";

    private static final int LONGEST_VALUE = 200;

    private ConflictText() {}

    /** Such as {@code kubectl apply --server-side would delete 2 fields}. */
    public static String migrationWarning(List<FieldPath> deleted) {
        return "kubectl apply --server-side would delete " + Text.count(deleted.size(), "field");
    }

    /** The owner and the values of a masked conflict, a line each. */
    public static List<String> details(Conflict conflict) {
        List<String> lines = new ArrayList<>();
        lines.add("owner:  " + Objects.toString(conflict.owner(), "nobody; it has changed since the last apply"));
        if (!conflict.lastApplied().isMissingNode()) {
            lines.add("last:   " + show(conflict.lastApplied()));
        }
        lines.add("live:   " + show(conflict.live()));
        lines.add("config: " + show(conflict.applied()));
        return lines;
    }

    private static String show(JsonNode value) {
        if (value.isMissingNode()) {
            return "(not set)";
        }
        String text =
                value.asText().equals(Mask.HIDDEN) ? "(hidden; see --show-secrets)" : CompactJson.READABLE.print(value);
        return text.codePointCount(0, text.length()) <= LONGEST_VALUE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_VALUE)) + "...";
    }
}
