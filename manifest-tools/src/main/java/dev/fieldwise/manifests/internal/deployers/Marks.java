package dev.fieldwise.manifests.internal.deployers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The labels, annotations and entries by which deployers know their objects. */
final class Marks {
    private Marks() {}

    static String label(@Nullable JsonNode object, String key) {
        return object == null ? "" : object.at("/metadata/labels").path(key).asText("");
    }

    static String annotation(@Nullable JsonNode object, String key) {
        return object == null
                ? ""
                : object.at("/metadata/annotations").path(key).asText("");
    }

    /** A copy with more of them. What is no object stays as it is, to be refused. */
    static JsonNode with(JsonNode object, Map<String, String> labels, Map<String, String> annotations) {
        JsonNode marked = object.deepCopy();
        if (marked.get("metadata") instanceof ObjectNode metadata) {
            Map.of("labels", labels, "annotations", annotations).forEach((name, more) -> {
                if (!metadata.hasNonNull(name) || metadata.get(name).isObject()) {
                    more.forEach(
                            (key, value) -> metadata.withObjectProperty(name).put(key, value));
                }
            });
        }
        return marked;
    }

    static boolean isAppliedBy(String manager, @Nullable JsonNode live) {
        return live != null
                && entriesOf(live).stream()
                        .map(ManagedEntry::owner)
                        .anyMatch(
                                owner -> owner.manager().equals(manager) && owner.operation() == Owner.Operation.APPLY);
    }

    /** The object once a deployer has folded some entries into its own Apply entry, so that its next apply prunes their fields. */
    static @Nullable JsonNode takenOver(@Nullable JsonNode live, String manager, Predicate<Owner> isTaken) {
        if (live == null) {
            return null;
        }
        Predicate<ManagedEntry> isOwn = entry ->
                entry.owner().manager().equals(manager) && entry.owner().operation() == Owner.Operation.APPLY;
        List<ManagedEntry> entries = new ArrayList<>(entriesOf(live));
        List<ManagedEntry> folded = entries.stream()
                .filter(entry ->
                        entry.owner().subresource().isEmpty() && (isOwn.test(entry) || isTaken.test(entry.owner())))
                .toList();
        if (folded.stream().allMatch(isOwn)) {
            return live;
        }
        ManagedEntry first = folded.stream().filter(isOwn).findFirst().orElse(folded.get(0));
        entries.removeAll(folded);
        entries.add(new ManagedEntry(
                new Owner(manager, Owner.Operation.APPLY, first.owner().apiVersion(), ""),
                first.time(),
                folded.stream().map(ManagedEntry::fields).reduce(FieldSet.EMPTY, FieldSet::union)));
        return ManagedFields.with(live, entries);
    }

    /** The manifests with their marks and a namespace, and a note in place of each hook. */
    static Manifests prepared(
            Manifests rendered, String namespace, Predicate<JsonNode> isHook, UnaryOperator<JsonNode> mark) {
        return rendered.with(
                rendered.documents().stream()
                        .filter(each -> !isHook.test(each.value()))
                        .map(each -> each.derived(mark.apply(placed(each.value(), namespace))))
                        .toList(),
                rendered.documents().stream()
                        .filter(each -> isHook.test(each.value()))
                        .map(hook ->
                                Finding.at(hook.position(), Code.NOT_APPLIED, "it is a hook, which is not previewed"))
                        .toList());
    }

    /** A cluster-scoped object loses it again. */
    private static JsonNode placed(JsonNode manifest, String namespace) {
        return !manifest.path("metadata").isObject()
                        || !Target.of(manifest).namespace().isEmpty()
                ? manifest
                : JsonValues.shallowCopy(manifest)
                        .set(
                                "metadata",
                                JsonValues.shallowCopy(manifest.get("metadata")).put("namespace", namespace));
    }

    private static List<ManagedEntry> entriesOf(JsonNode live) {
        try {
            return ManagedFields.read(live);
        } catch (InvalidObjectException unreadable) {
            return List.of();
        }
    }
}
