package dev.fieldwise.cli.internal.diff;

import dev.fieldwise.cli.internal.apply.Outlook;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.cli.internal.apply.Attempt;
import dev.fieldwise.cli.internal.common.Catalog;
import dev.fieldwise.cli.internal.common.Secrets;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.Intent;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.schema.KindVersion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Compares live objects with what an apply makes of them. */
final class ApplyPreview {

    private final ApplyHandler handler;
    private final Comparing comparing;

    ApplyPreview(ApplyHandler handler, Catalog catalog, List<Ignored> ignored, Secrets secrets) {
        this.handler = handler;
        // The annotation is bookkeeping, like managedFields, and only repeats the config.
        this.comparing = new Comparing(
                catalog,
                Stream.concat(ignored.stream(), Stream.of(new Ignored(Secrets.LAST_APPLIED.toString())))
                        .toList(),
                secrets);
    }

    List<ObjectDiff> of(Outlook outlook) {
        return Stream.of(
                        outlook.run().attempts().stream().map(this::of),
                        outlook.unknown().entrySet().stream().map(object -> ObjectDiff.notPreviewed(object.getKey(), object.getValue())),
                        outlook.pruned().stream().map(object -> pruned(object.target(), object.value())))
                .flatMap(diffs -> diffs)
                .toList();
    }

    ObjectDiff of(Attempt attempt) {
        Target target = attempt.target();
        JsonNode before = attempt.live()
                .<JsonNode>map(live -> handler.read(live.value(), target.apiVersion(), Subresource.NONE))
                .orElse(MissingNode.getInstance());
        WriteResult.Written written = attempt.written();
        JsonNode after = written == null ? before : written.object();
        Topology topology =
                comparing.catalog().versionOf(target).map(KindVersion::topology).orElse(Topology.freeForm());
        ObjectDiff diff = comparing.compare(target, target.toString(), before, after, topology);

        List<String> notes = new ArrayList<>();
        Intent intent = written == null ? null : written.intent();
        if (intent != null) {
            intent.yielded().forEach(path -> notes.add(path + " is left as others changed it"));
        }
        if (diff.changes().isEmpty() && attempt.conflicts().isEmpty()) {
            notes.addAll(ownershipChanges(before, after));
        }
        return diff.with(attempt.maskedConflicts(comparing.secrets(), comparing.catalog()), notes);
    }

    /** A live object that {@code --prune} would delete. */
    ObjectDiff pruned(Target target, JsonNode live) {
        Topology topology =
                comparing.catalog().versionOf(target).map(KindVersion::topology).orElse(Topology.freeForm());
        return comparing.compare(target, target.toString(), live, MissingNode.getInstance(), topology);
    }

    private static List<String> ownershipChanges(JsonNode before, JsonNode after) {
        Map<Owner, FieldSet> earlier = ownership(before);
        Map<Owner, FieldSet> later = ownership(after);
        List<String> changes = new ArrayList<>();
        Stream.concat(later.keySet().stream(), earlier.keySet().stream())
                .distinct()
                .forEach(owner -> {
                    FieldSet had = earlier.getOrDefault(owner, FieldSet.EMPTY);
                    FieldSet has = later.getOrDefault(owner, FieldSet.EMPTY);
                    describe(has.minus(had))
                            .ifPresent(fields ->
                                    changes.add("only ownership changes: " + owner + " comes to own " + fields));
                    describe(had.minus(has))
                            .ifPresent(fields ->
                                    changes.add("only ownership changes: " + owner + " no longer owns " + fields));
                });
        return changes;
    }

    private static Optional<String> describe(FieldSet fields) {
        List<FieldPath> paths = fields.paths();
        return paths.stream().findFirst().map(first -> paths.size() == 1 ? first.toString() : paths.size() + " fields");
    }

    private static Map<Owner, FieldSet> ownership(JsonNode object) {
        Map<Owner, FieldSet> fields = new LinkedHashMap<>();
        try {
            ManagedFields.read(object).forEach(entry -> fields.put(entry.owner(), entry.fields()));
        } catch (InvalidObjectException unreadable) {
            // A write discards entries that it cannot read, so they own nothing.
        }
        return fields;
    }
}
