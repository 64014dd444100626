package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Owner;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The requests of {@code kubectl apply --server-side}. After the apply, the entries of earlier client-side applies would
 * keep dropped fields alive for good, so they are folded into the applier's, and the config is applied again.
 */
final class Migration {
    private static final String ANNOTATION_KEEPER = "kubectl-last-applied";

    private final BiFunction<@Nullable JsonNode, WriteRequest, WriteResult> server;
    private final Set<String> warnings = new LinkedHashSet<>();
    private ObjectNode object;

    private Migration(BiFunction<@Nullable JsonNode, WriteRequest, WriteResult> server, WriteResult.Written first) {
        this.server = server;
        this.object = first.object();
        warnings.addAll(first.warnings());
    }

    static WriteResult apply(
            BiFunction<@Nullable JsonNode, WriteRequest, WriteResult> server,
            Endpoint endpoint,
            @Nullable JsonNode live,
            WriteRequest request) {
        ObjectNode config = request.body().deepCopy();
        if (!endpoint.target().namespace().isEmpty()) {
            Members.putDefault(
                    Members.metadata(config), "namespace", endpoint.target().namespace());
        }
        WriteRequest apply = request.step(Verb.APPLY, config, request.manager());
        WriteResult result = server.apply(live, apply);
        if (!(result instanceof WriteResult.Written first)) {
            return result;
        }
        Migration migration = new Migration(server, first);
        migration.run(apply, endpoint.target());
        boolean changed = first.changed() || !migration.object.equals(first.object());
        return new WriteResult.Written(
                migration.object, migration.object, changed, first.dryRun(), List.copyOf(migration.warnings), null);
    }

    private void run(WriteRequest apply, Target target) {
        if (apply.manager().equals(LastApplied.KUBECTL)
                && !LastApplied.textOf(object).isEmpty()
                && LastApplied.holders(object, Owner.Operation.APPLY).isEmpty()) {
            ObjectNode keep =
                    object.objectNode().put("apiVersion", target.apiVersion()).put("kind", target.kind());
            Members.metadata(keep)
                    .put("name", target.name())
                    .putObject("annotations")
                    .put(LastApplied.KEY, LastApplied.textOf(object));
            send(apply.step(Verb.APPLY, keep, ANNOTATION_KEEPER).force(false));
        }
        List<ManagedEntry> entries = new ArrayList<>(ManagedFields.read(object));
        LastApplied.holders(object, Owner.Operation.UPDATE).forEach(old -> fold(entries, old, apply.manager()));
        if (!entries.equals(ManagedFields.read(object))) {
            ObjectNode patch = object.objectNode();
            Members.copy("managedFields", ManagedFields.with(patch, entries).path("metadata"), Members.metadata(patch));
            send(apply.step(Verb.MERGE_PATCH, patch, apply.manager()).force(false));
            send(apply);
        }
    }

    /** Paths of another version than the applier's entry become unowned. */
    private static void fold(List<ManagedEntry> entries, String oldManager, String applier) {
        List<ManagedEntry> old = entries.stream()
                .filter(entry -> is(entry, oldManager, Owner.Operation.UPDATE))
                .toList();
        if (old.isEmpty()) {
            return;
        }
        Owner renamed =
                new Owner(applier, Owner.Operation.APPLY, old.get(0).owner().apiVersion(), "");
        ManagedEntry target = entries.stream()
                .filter(entry -> is(entry, applier, Owner.Operation.APPLY))
                .findFirst()
                .orElse(new ManagedEntry(renamed, old.get(0).time(), FieldSet.EMPTY));
        FieldSet fields = old.stream()
                .filter(entry ->
                        entry.owner().apiVersion().equals(target.owner().apiVersion()))
                .map(ManagedEntry::fields)
                .reduce(target.fields(), FieldSet::union);
        entries.removeAll(old);
        entries.remove(target);
        entries.add(target.withFields(fields));
    }

    private static boolean is(ManagedEntry entry, String manager, Owner.Operation operation) {
        return entry.owner().manager().equals(manager)
                && entry.owner().operation() == operation
                && entry.owner().subresource().isEmpty();
    }

    /** Once the first apply has succeeded, a failure is only a warning. */
    private void send(WriteRequest request) {
        try {
            WriteResult result = server.apply(object, request);
            if (result instanceof WriteResult.Written written) {
                object = written.object();
            } else if (result instanceof WriteResult.Conflicted conflicted) {
                warnings.add("the migration from client-side apply is incomplete: " + conflicted.conflicts());
            }
        } catch (RefusedException e) {
            warnings.add("the migration from client-side apply is incomplete: " + e.getMessage());
        }
    }
}
