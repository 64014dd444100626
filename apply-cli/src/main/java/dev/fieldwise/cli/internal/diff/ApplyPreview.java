package dev.fieldwise.cli.internal.diff;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.cli.internal.apply.Attempt;
import dev.fieldwise.cli.internal.apply.Outlook;
import dev.fieldwise.cli.internal.common.Secrets;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.manifests.internal.compare.IgnoreRule;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Intent;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Compares live objects with what an apply makes of them. */
final class ApplyPreview {

    private final ApplyHandler handler;
    private final Comparing comparing;

    ApplyPreview(ApplyHandler handler, Catalog catalog, List<IgnoreRule> ignored, Secrets secrets) {
        this.handler = handler;
        // The annotation is bookkeeping, like managedFields, and only repeats the config.
        this.comparing = new Comparing(
                catalog,
                Stream.concat(ignored.stream(), Stream.of(new IgnoreRule(Secrets.LAST_APPLIED.toString())))
                        .toList(),
                secrets);
    }

    List<ObjectDiff> of(Outlook outlook) {
        return Stream.of(
                        outlook.run().attempts().stream()
                                .map(attempt ->
                                        of(attempt).noting(outlook.caveats().get(attempt.target()))),
                        outlook.unknown().entrySet().stream()
                                .map(object -> ObjectDiff.notPreviewed(object.getKey(), object.getValue())),
                        outlook.pruned().stream().map(object -> pruned(object.target(), object.value())))
                .flatMap(diffs -> diffs)
                .toList();
    }

    private ObjectDiff of(Attempt attempt) {
        Target target = attempt.target();
        if (!attempt.refusals().isEmpty()) {
            return ObjectDiff.refused(target, attempt.sent().title(), attempt.refusals());
        }
        JsonNode before = attempt.sent()
                .live()
                .<JsonNode>map(live -> handler.read(live.value(), target.apiVersion(), Subresource.NONE))
                .orElse(MissingNode.getInstance());
        WriteResult.Written written = attempt.written();
        JsonNode after = written == null ? before : written.object();
        Topology topology = attempt.sent().topology(comparing.catalog());
        ObjectDiff diff = comparing.compare(target, target.toString(), before, after, topology);

        Mask mask = comparing.maskFor(before, after);
        List<String> notes = new ArrayList<>(attempt.warnings());
        Intent intent = written == null ? null : written.intent();
        if (intent != null) {
            intent.yielded().forEach(path -> notes.add(mask.over(path) + " is left as others changed it"));
        }
        List<Handover> handovers = List.of();
        if (before.path("metadata").has("managedFields")) {
            handovers = handovers(attempt, topology, before, after, notes);
        } else if (!before.isMissingNode() && after.path("metadata").has("managedFields")) {
            notes.add("the live object has no managedFields, so no owner of its fields is known");
        }
        return diff.with(attempt.maskedConflicts(comparing.secrets(), comparing.catalog()), notes)
                .withOwnership(handovers, attempt.deletedByKubectl(), mask);
    }

    /** A live object that {@code --prune} would delete. */
    private ObjectDiff pruned(Target target, JsonNode live) {
        return comparing.compare(
                target,
                target.toString(),
                live,
                MissingNode.getInstance(),
                comparing.catalog().quietTopologyOf(target, live));
    }

    /** Leaves out what a conflict tells, and that the applier owns what it changes. Adds to the notes. */
    private List<Handover> handovers(
            Attempt attempt, Topology topology, JsonNode before, JsonNode after, List<String> notes) {
        if (before.at("/metadata/managedFields").equals(after.at("/metadata/managedFields"))) {
            return List.of();
        }
        try {
            OwnedObject earlier = new OwnedObject(before, topology, handler);
            OwnedObject later = new OwnedObject(after, topology, handler);
            notes.addAll(earlier.unseenHandoversTo(later));
            Set<FieldPath> contested =
                    attempt.conflicts().stream().map(Conflict::path).collect(toSet());
            return earlier.handoversTo(
                    later,
                    earlier.notIgnored(comparing.ignored(), later)
                            .and(path -> !contested.contains(path) && !later.isMereContainer(path))
                            .and(path -> earlier.losesOwner(path, later)
                                    || JsonValues.equal(earlier.valueAt(path), later.valueAt(path)))
                            .or(Secrets.LAST_APPLIED::equals));
        } catch (InvalidObjectException unreadable) {
            // A write discards entries that it cannot read, so they own nothing.
            return List.of();
        }
    }
}
