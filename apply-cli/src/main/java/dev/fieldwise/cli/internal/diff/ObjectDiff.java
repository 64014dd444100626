package dev.fieldwise.cli.internal.diff;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.cli.internal.apply.Refusal;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
        List<String> notes,
        List<Handover> handovers,
        Doubts doubts) {
    /**
     * Why the changes are not the whole story.
     *
     * @param whyUnknown why the object could not be previewed
     * @param deletedByKubectl the fields that {@code kubectl apply --server-side} would delete besides
     */
    record Doubts(List<Refusal> refusals, Optional<String> whyUnknown, List<FieldPath> deletedByKubectl) {
        static final Doubts NONE = new Doubts(List.of(), Optional.empty(), List.of());
    }

    ObjectDiff(
            Target target,
            String title,
            List<Change> changes,
            ArrayNode patch,
            boolean patchShowsSecrets,
            List<Conflict> conflicts,
            List<String> notes) {
        this(target, title, changes, patch, patchShowsSecrets, conflicts, notes, List.of(), Doubts.NONE);
    }

    /** An object whose live state is unknown. The reason follows "is not previewed: ". */
    static ObjectDiff notPreviewed(Target target, String reason) {
        return withoutResult(target, target.toString(), new Doubts(List.of(), Optional.of(reason), List.of()));
    }

    static ObjectDiff refused(Target target, String title, List<Refusal> refusals) {
        return withoutResult(target, title, new Doubts(refusals, Optional.empty(), List.of()));
    }

    private static ObjectDiff withoutResult(Target target, String title, Doubts doubts) {
        return new ObjectDiff(
                target,
                title,
                List.of(),
                JsonNodeFactory.instance.arrayNode(),
                false,
                List.of(),
                List.of(),
                List.of(),
                doubts);
    }

    ObjectDiff with(List<Conflict> newConflicts, List<String> newNotes) {
        return new ObjectDiff(
                target, title, changes, patch, patchShowsSecrets, newConflicts, newNotes, handovers, doubts);
    }

    ObjectDiff noting(@Nullable String note) {
        return note == null
                ? this
                : with(conflicts, Stream.concat(Stream.of(note), notes.stream()).toList());
    }

    ObjectDiff withOwnership(List<Handover> newHandovers, List<FieldPath> deletedByKubectl, Mask mask) {
        return new ObjectDiff(
                target,
                title,
                changes,
                patch,
                patchShowsSecrets,
                conflicts,
                notes,
                newHandovers.stream().map(handover -> handover.masked(mask)).toList(),
                new Doubts(
                        doubts.refusals,
                        doubts.whyUnknown,
                        deletedByKubectl.stream().map(mask::over).toList()));
    }

    boolean isWorthShowing() {
        return !changes.isEmpty()
                || !conflicts.isEmpty()
                || !notes.isEmpty()
                || !handovers.isEmpty()
                || !doubts.equals(Doubts.NONE);
    }

    /** Whether it is known what the object would become. */
    boolean hasResult() {
        return doubts.refusals.isEmpty() && doubts.whyUnknown.isEmpty();
    }

    /** One of {@code added}, {@code removed}, {@code modified}, {@code unchanged}, {@code refused} and {@code unknown}. */
    String status() {
        if (!hasResult()) {
            return doubts.refusals.isEmpty() ? "unknown" : "refused";
        }
        if (changes.isEmpty()) {
            return "unchanged";
        }
        return (changes.get(0).path().isRoot() ? changes.get(0).type() : Change.Type.MODIFIED).toString();
    }
}
