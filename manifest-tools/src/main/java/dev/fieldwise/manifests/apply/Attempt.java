package dev.fieldwise.manifests.apply;

import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of applying one manifest.
 *
 * @param written the result, which after a conflict is that of forcing it; null if there is none
 */
record Attempt(
        PlannedObject.Status status,
        WriteResult.@Nullable Written written,
        List<Conflict> conflicts,
        List<Finding> findings,
        List<FieldPath> deletedByKubectl) {
    Attempt {
        findings = List.copyOf(findings);
    }

    static Attempt withoutResult(PlannedObject.Status status, List<Finding> findings) {
        return new Attempt(status, null, List.of(), findings, List.of());
    }
}
