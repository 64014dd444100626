package dev.fieldwise.manifests.apply;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.merge.Comparison;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Topology;
import java.util.List;
import java.util.Set;

/**
 * What {@code kubectl apply --server-side} deletes and a bare apply does not. Under any manager's name, kubectl takes over
 * the fields of whoever wrote the last-applied annotation, and applies again. Its own dry run does not show this.
 */
final class KubectlMigration {
    private static final FieldPath METADATA = FieldPath.of("metadata");
    private static final Set<FieldPath> BOOKKEEPING = Set.of(Manifest.LAST_APPLIED, METADATA.child("generation"));

    private KubectlMigration() {}

    /** The fields of the bare apply's result that kubectl's lacks, or has back at their defaults. */
    static List<FieldPath> deleted(
            ApplyHandler handler, WriteRequest request, JsonNode live, JsonNode result, Topology topology) {
        if (topology.locate(result, Manifest.LAST_APPLIED).isEmpty()
                || !(handler.write(live, request.migrate(true)) instanceof WriteResult.Written migrated)) {
            return List.of();
        }
        Comparison comparison = topology.compare(
                ManagedFields.with(result, List.of()), ManagedFields.with(migrated.object(), List.of()));
        FieldSet lost = comparison.removed().union(comparison.modified());
        // The maps at the top, such as data and labels, are named key by key.
        Set<FieldPath> opened = lost.paths().stream()
                .map(FieldPath::parent)
                .filter(path -> path.parent().isRoot() || path.parent().equals(METADATA))
                .collect(toSet());
        return lost.paths().stream()
                .filter(path -> !opened.contains(path) && !BOOKKEEPING.contains(path))
                .filter(path -> opened.contains(path.parent()) || !lost.contains(path.parent()))
                .toList();
    }
}
