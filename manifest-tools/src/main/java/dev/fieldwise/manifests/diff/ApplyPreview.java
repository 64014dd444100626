package dev.fieldwise.manifests.diff;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.apply.ApplyPlan;
import dev.fieldwise.manifests.apply.PlannedObject;
import dev.fieldwise.manifests.apply.PlannedObject.Status;
import dev.fieldwise.manifests.internal.compare.Gaps;
import dev.fieldwise.manifests.internal.compare.IgnoreRule;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Schemas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Compares live objects with what an apply makes of them. */
record ApplyPreview(ObjectComparison comparing) {
    /** The annotation is bookkeeping, like managedFields, and only repeats the config. */
    private static final IgnoreRule LAST_APPLIED = new IgnoreRule(Manifest.LAST_APPLIED.toString(), "");

    static ManifestDiff of(ApplyPlan plan, DiffOptions options) {
        List<Finding> findings = new ArrayList<>(plan.findings());
        ObjectComparison comparing = new ObjectComparison(new Catalog(plan.schemas()), options, LAST_APPLIED);
        Map<Schemas, ObjectComparison> byRelease = new HashMap<>();
        List<ObjectDiff> objects = plan.objects().stream()
                .map(object -> new ApplyPreview(byRelease.computeIfAbsent(object.schemas(), comparing::by)).of(object))
                .toList();
        findings.addAll(comparing.unusedRules());
        return new ManifestDiff(objects, findings, plan.schemas().kubernetesRelease(), true);
    }

    private ObjectDiff of(PlannedObject object) {
        Target target = object.target();
        if (object.status() == Status.REFUSED || object.status() == Status.UNKNOWN) {
            return ObjectDiff.withoutChanges(target, object.title()).adding(object.findings());
        }
        PlannedObject whole = object.unmasked();
        JsonNode before = whole.live().orElse(MissingNode.getInstance());
        JsonNode after = object.status() == Status.PRUNED
                ? MissingNode.getInstance()
                : whole.result().orElse(before);
        Topology topology = comparing.catalog().topologyOf(target, before);
        ObjectDiff diff = comparing.compare(
                target,
                target.toString(),
                before,
                after,
                topology,
                UnaryOperator.identity(),
                whole.substitutedCredentials());
        boolean seemsUnchanged = diff.changes().isEmpty() && object.status() == Status.APPLIED;
        List<Finding> findings = new ArrayList<>();
        object.findings()
                .forEach(finding -> findings.add(seemsUnchanged ? withoutResultIfUntracked(finding) : finding));
        List<OwnershipChange> handovers = before.path("metadata").has("managedFields") && !after.isMissingNode()
                ? handovers(whole, topology, before, after, findings)
                : List.of();
        PlannedObject shown = comparing.options().showsSecrets ? whole : object;
        return diff.adding(findings)
                .withOwners(shown.conflicts(), comparing.masked(handovers, before, after), shown.deletedByKubectl());
    }

    /** With no owners the apply deletes nothing here, so "unchanged" would be a guess. */
    private static Finding withoutResultIfUntracked(Finding finding) {
        return finding.code() == Code.UNKNOWN_OWNERS && Gaps.isGap(finding)
                ? new Finding(
                        Diagnostic.of(Code.NOT_PREVIEWED, finding.diagnostic().message()),
                        finding.position(),
                        finding.object())
                : finding;
    }

    /** Leaves out what a conflict tells, and that the applier owns what it changes. Adds to the findings. */
    private List<OwnershipChange> handovers(
            PlannedObject object, Topology topology, JsonNode before, JsonNode after, List<Finding> findings) {
        if (before.at("/metadata/managedFields").equals(after.at("/metadata/managedFields"))) {
            return List.of();
        }
        try {
            OwnedObject earlier =
                    new OwnedObject(before, after, topology, comparing.catalog().handler());
            OwnedObject later =
                    new OwnedObject(after, before, topology, comparing.catalog().handler());
            findings.addAll(earlier.unseenHandoversTo(later, Code.UNKNOWN_CONVERSION));
            Set<FieldPath> contested =
                    object.conflicts().stream().map(Conflict::path).collect(toSet());
            return earlier.handoversTo(
                    later,
                    earlier.notIgnored(comparing, later)
                            .and(path -> !contested.contains(path) && !later.isMereContainer(path))
                            .and(path -> earlier.losesOwner(path, later)
                                    || JsonValues.equal(earlier.valueAt(path), later.valueAt(path)))
                            .or(Manifest.LAST_APPLIED::equals));
        } catch (InvalidObjectException unreadable) {
            // A write discards entries that it cannot read, so they own nothing.
            return List.of();
        }
    }
}
