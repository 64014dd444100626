package dev.fieldwise.cli.internal.diff;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.Conflict;
import java.util.List;

/**
 * What a report says of one object. Only the patch can hold a Secret's values.
 *
 * @param title what the report calls it
 * @param changes for an object that came or went, one at the root
 * @param notes what is worth knowing, and no difference
 */
record ObjectDiff(
        Target target,
        String title,
        List<Change> changes,
        ArrayNode patch,
        boolean patchShowsSecrets,
        List<Conflict> conflicts,
        List<String> notes) {
    ObjectDiff with(List<Conflict> newConflicts, List<String> newNotes) {
        return new ObjectDiff(target, title, changes, patch, patchShowsSecrets, newConflicts, newNotes);
    }

    boolean isWorthShowing() {
        return !changes.isEmpty() || !conflicts.isEmpty() || !notes.isEmpty();
    }

    /** One of {@code added}, {@code removed}, {@code modified} and {@code unchanged}. */
    String status() {
        if (changes.isEmpty()) {
            return "unchanged";
        }
        return (changes.get(0).path().isRoot() ? changes.get(0).type() : Change.Type.MODIFIED).toString();
    }
}
