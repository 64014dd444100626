package dev.fieldwise.cli.internal.diff;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.Optional;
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
 * @param whyUnknown why it could not be previewed
 */
record ObjectDiff(
        Target target,
        String title,
        List<Change> changes,
        ArrayNode patch,
        boolean patchShowsSecrets,
        List<Conflict> conflicts,
        List<String> notes,
        Optional<String> whyUnknown) {
    ObjectDiff(Target target, String title, List<Change> changes, ArrayNode patch, boolean patchShowsSecrets, List<Conflict> conflicts, List<String> notes) {
        this(target, title, changes, patch, patchShowsSecrets, conflicts, notes, Optional.empty());
    }

    /** An object whose live state is unknown. The reason follows "not previewed: ". */
    static ObjectDiff notPreviewed(Target target, String reason) {
        return new ObjectDiff(target, target.toString(), List.of(), JsonNodeFactory.instance.arrayNode(), false, List.of(), List.of(), Optional.of(reason));
    }

    ObjectDiff with(List<Conflict> newConflicts, List<String> newNotes) {
        return new ObjectDiff(target, title, changes, patch, patchShowsSecrets, newConflicts, newNotes, whyUnknown);
    }

    boolean isWorthShowing() {
        return !changes.isEmpty() || !conflicts.isEmpty() || !notes.isEmpty() || whyUnknown.isPresent();
    }

    /** One of {@code added}, {@code removed}, {@code modified} and {@code unchanged}. */
    String status() {
        if (changes.isEmpty()) {
            return whyUnknown.isPresent() ? "unknown" : "unchanged";
        }
        return (changes.get(0).path().isRoot() ? changes.get(0).type() : Change.Type.MODIFIED).toString();
    }
}
