package dev.fieldwise.cli.internal.apply;

import static java.util.stream.Collectors.toSet;

import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.merge.Comparison;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.FieldSet;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.cli.internal.common.Secrets;
import java.util.Set;
import dev.fieldwise.cli.internal.common.Text;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;

/**
 * What {@code kubectl apply --server-side} deletes and a bare apply does not. Under any manager's name, kubectl takes over
 * the fields of whoever wrote the last-applied annotation, and applies again. Its own dry run does not show this.
 */
public final class KubectlMigration {
    /** Why the fields would go, and what to do. */
    public static final String ADVICE = "a client-side apply wrote them, and the config lacks them."
            + " --migrate shows kubectl's result; --migrate=false says that another tool applies";

    private KubectlMigration() {}

    /** Such as {@code kubectl apply --server-side would delete 2 fields}. */
    public static String warning(List<FieldPath> deleted) {
        return "kubectl apply --server-side would delete " + Text.count(deleted.size(), "field");
    }

    /** The fields of the bare apply's result that kubectl's lacks, or has back at their defaults. */
    static List<FieldPath> deleted(
            ApplyHandler handler, WriteRequest request, JsonNode live, JsonNode result, Topology topology) {
        if (topology.locate(result, Secrets.LAST_APPLIED).isEmpty()
                || !(handler.write(live, request.migrate(true)) instanceof WriteResult.Written migrated)) {
            return List.of();
        }
        Comparison comparison =
                topology.compare(ManagedFields.with(result, List.of()), ManagedFields.with(migrated.object(), List.of()));
        FieldSet lost = comparison.removed().union(comparison.modified());
        Set<FieldPath> parents = lost.paths().stream().map(FieldPath::parent).collect(toSet());
        return lost.paths().stream()
                .filter(path -> isItem(path) || !parents.contains(path))
                .filter(path -> !path.equals(Secrets.LAST_APPLIED) && !isInItem(path, comparison.removed()))
                .toList();
    }

    private static boolean isInItem(FieldPath path, FieldSet removed) {
        FieldPath parent = path.parent();
        return removed.contains(parent) && (isItem(parent) || isInItem(parent, removed));
    }

    private static boolean isItem(FieldPath path) {
        return !(path.elements().get(path.elements().size() - 1) instanceof PathElement.Member);
    }
}
