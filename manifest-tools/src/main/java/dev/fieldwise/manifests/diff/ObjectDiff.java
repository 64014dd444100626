package dev.fieldwise.manifests.diff;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.compare.Gaps;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a diff says of one object.
 *
 * @param title what a report calls it
 * @param changes for an object that came or went, one at the root
 * @param patch the JSON Patch that makes the changes, or nothing if it would show a credential that is hidden
 * @param findings the refusals, warnings and notes, and what was not checked
 * @param deletedByKubectl the fields that {@code kubectl apply --server-side} would delete besides
 */
public record ObjectDiff(
        Target target,
        String title,
        List<Difference> changes,
        Optional<ArrayNode> patch,
        List<Conflict> conflicts,
        List<Finding> findings,
        List<OwnershipChange> ownership,
        List<FieldPath> deletedByKubectl) {
    /** Copies the lists. */
    public ObjectDiff {
        changes = List.copyOf(changes);
        conflicts = List.copyOf(conflicts);
        findings = List.copyOf(findings);
        ownership = List.copyOf(ownership);
        deletedByKubectl = List.copyOf(deletedByKubectl);
    }

    static ObjectDiff of(Target target, String title, List<Difference> changes, Optional<ArrayNode> patch) {
        return new ObjectDiff(target, title, changes, patch, List.of(), List.of(), List.of(), List.of());
    }

    static ObjectDiff withoutChanges(Target target, String title) {
        return of(target, title, List.of(), Optional.of(JsonNodeFactory.instance.arrayNode()));
    }

    ObjectDiff adding(List<Finding> more) {
        List<Finding> all = Stream.concat(findings.stream(), more.stream()).toList();
        return new ObjectDiff(target, title, changes, patch, conflicts, all, ownership, deletedByKubectl);
    }

    ObjectDiff withOwners(List<Conflict> contested, List<OwnershipChange> moved, List<FieldPath> deleted) {
        return new ObjectDiff(target, title, changes, patch, contested, findings, moved, deleted);
    }

    /** Why a cluster refuses the object. */
    public List<Finding> refusals() {
        return findings.stream()
                .filter(finding -> finding.diagnostic().isRefusal())
                .toList();
    }

    /** Why nothing can be said of the object. */
    public Optional<Finding> whyUnknown() {
        return findings.stream().filter(Gaps::leavesNoResult).findFirst();
    }

    /** Whether it is known what the object would become. */
    public boolean hasResult() {
        return findings.isEmpty() || (refusals().isEmpty() && whyUnknown().isEmpty());
    }

    /** The first outcome that fits, in a preview or else between files. */
    public DiffOutcome outcome(boolean isPreview) {
        if (!conflicts.isEmpty()) {
            return DiffOutcome.CONFLICTS;
        }
        if (!hasResult()) {
            return refusals().isEmpty() ? DiffOutcome.UNKNOWN : DiffOutcome.REFUSED;
        }
        if (changes.isEmpty()) {
            return !deletedByKubectl.isEmpty()
                    ? DiffOutcome.CHANGED_BY_KUBECTL
                    : ownership.isEmpty() ? DiffOutcome.UNCHANGED : DiffOutcome.OWNERSHIP;
        }
        return switch (changes.get(0).path().isRoot() ? changes.get(0).type() : Difference.Type.MODIFIED) {
            case ADDED -> isPreview ? DiffOutcome.CREATED : DiffOutcome.ADDED;
            case REMOVED -> isPreview ? DiffOutcome.PRUNED : DiffOutcome.REMOVED;
            case MODIFIED, REORDERED -> DiffOutcome.MODIFIED;
        };
    }
}
