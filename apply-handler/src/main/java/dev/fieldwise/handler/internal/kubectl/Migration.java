package dev.fieldwise.handler.internal.kubectl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.kubectl.PlannedRequest.Method;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.model.internal.check.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The requests of {@code kubectl apply --server-side}. After the apply, the entries of earlier client-side applies would
 * keep dropped fields alive for good, so they are folded into the applier's, and the config is applied again.
 *
 * @param apply the user's own request
 */
public record Migration(PlannedRequest apply, String apiVersion, String kind, String name) {
    private static final String ANNOTATION_KEEPER = "kubectl-last-applied";

    /** What a request is for, in the order in which they are sent. */
    public enum Stage {
        APPLY,
        KEEP_ANNOTATION,
        FOLD_ENTRIES,
        APPLY_AGAIN
    }

    /** One request, and how far the migration is with it. */
    public record Step(Stage stage, PlannedRequest request) {}

    /** The apply of a config as kubectl sends it: with a namespace, unless that is the empty string. */
    public static PlannedRequest applyOf(JsonNode config, String namespace, String manager, boolean force) {
        ObjectNode sent = config.deepCopy();
        if (!namespace.isEmpty()) {
            Members.putDefault(Members.metadata(sent), "namespace", namespace);
        }
        return new PlannedRequest(Method.APPLY, sent, manager, force);
    }

    /** What follows a stage, given the object as it now stands. */
    public Optional<Step> next(Stage done, ObjectNode object) {
        return switch (done) {
            case APPLY -> keepAnnotation(object).or(() -> foldEntries(object));
            case KEEP_ANNOTATION -> foldEntries(object);
            case FOLD_ENTRIES -> Optional.of(new Step(Stage.APPLY_AGAIN, apply));
            case APPLY_AGAIN -> Optional.empty();
        };
    }

    /** Gives the annotation an owner of its own, or the second apply would prune it. */
    private Optional<Step> keepAnnotation(ObjectNode object) {
        String text = LastAppliedAnnotation.textOf(object);
        if (!apply.manager().equals(LastAppliedAnnotation.KUBECTL)
                || text.isEmpty()
                || !LastAppliedAnnotation.holders(object, Owner.Operation.APPLY).isEmpty()) {
            return Optional.empty();
        }
        ObjectNode keep = object.objectNode().put("apiVersion", apiVersion).put("kind", kind);
        Members.metadata(keep).put("name", name).putObject("annotations").put(LastAppliedAnnotation.KEY, text);
        return Optional.of(
                new Step(Stage.KEEP_ANNOTATION, PlannedRequest.unforced(Method.APPLY, keep, ANNOTATION_KEEPER)));
    }

    private Optional<Step> foldEntries(ObjectNode object) {
        List<ManagedEntry> entries = new ArrayList<>(ManagedFields.read(object));
        LastAppliedAnnotation.holders(object, Owner.Operation.UPDATE)
                .forEach(old -> fold(entries, old, apply.manager()));
        if (entries.equals(ManagedFields.read(object))) {
            return Optional.empty();
        }
        ObjectNode patch = object.objectNode();
        Members.copy("managedFields", ManagedFields.with(patch, entries).path("metadata"), Members.metadata(patch));
        return Optional.of(
                new Step(Stage.FOLD_ENTRIES, PlannedRequest.unforced(Method.MERGE_PATCH, patch, apply.manager())));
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
}
