package dev.fieldwise.cli.internal.apply;

import dev.fieldwise.cli.internal.common.Secrets;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of applying one manifest.
 *
 * @param written the result, which after a conflict is that of forcing it; null if there is none
 * @param warnings what a reviewer should know
 * @param deletedByKubectl the fields that stay here, and that {@code kubectl apply --server-side} would delete
 */
public record Attempt(
        Submission sent,
        WriteResult.@Nullable Written written,
        List<Conflict> conflicts,
        List<Refusal> refusals,
        List<String> warnings,
        List<FieldPath> deletedByKubectl) {
    static Attempt refused(Submission sent, List<Refusal> refusals) {
        return new Attempt(sent, null, List.of(), refusals, List.of(), List.of());
    }

    public Target target() {
        return sent.target();
    }

    /** The conflicts, with their values as a report may show them. */
    public List<Conflict> maskedConflicts(Secrets secrets, Catalog catalog) {
        if (conflicts.isEmpty()) {
            return conflicts;
        }
        Mask mask = secrets.maskFor(catalog, sent.states());
        return conflicts.stream()
                .map(conflict -> new Conflict(
                        mask.over(conflict.path()),
                        conflict.owner(),
                        mask.over(conflict.path(), conflict.live()),
                        mask.over(conflict.path(), conflict.applied()),
                        mask.over(conflict.path(), conflict.lastApplied()),
                        conflict.wireField()))
                .toList();
    }

    boolean failed() {
        return !refusals.isEmpty() || !conflicts.isEmpty();
    }
}
