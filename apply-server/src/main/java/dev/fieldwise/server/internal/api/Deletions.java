package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.store.Store;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * Deletes objects. One with finalizers is only marked, and goes with the last of them. A namespace or a CRD is marked too, and goes
 * with the last object in it.
 */
public final class Deletions {
    private static final Set<String> PERMANENT_NAMESPACES = Set.of("default", "kube-system", "kube-public");

    private final Store store;
    private final Resources resources;
    private final KeyLocks locks;

    Deletions(Store store, Resources resources, KeyLocks locks) {
        this.store = store;
        this.resources = resources;
        this.locks = locks;
    }

    static boolean hasBegun(JsonNode object) {
        return object.path("metadata").has("deletionTimestamp");
    }

    /** The preconditions are a uid and a resource version, each optional. It gives the marked object, or else a status. */
    public JsonNode delete(Address at, JsonNode preconditions, boolean dryRun) {
        if (at.isOf("Namespace") && PERMANENT_NAMESPACES.contains(at.name())) {
            throw at.failure(403, "is forbidden: this namespace may not be deleted");
        }
        ObjectNode object = locks.untilDone(at.key(), () -> attempt(at, preconditions, dryRun));
        if (!dryRun) {
            contentsOf(at)
                    .forEach(collection -> deleteEach(
                            collection,
                            store.list(collection.key(), "", Integer.MAX_VALUE, Store.NONE)
                                    .entries(),
                            MissingNode.getInstance(),
                            false));
            advance(at);
        }
        return mustWait(at, object) || at.resource().traits().has(Trait.RETURNED_BY_DELETE)
                ? at.resource().present(object, Subresource.NONE)
                : success(at, object);
    }

    /** Deletes those that are still there. */
    void deleteEach(Address collection, List<Store.Entry> entries, JsonNode preconditions, boolean dryRun) {
        for (Store.Entry entry : entries) {
            Target target = Target.of(Resource.parse(entry));
            try {
                delete(collection.named(target.namespace(), target.name()), preconditions, dryRun);
            } catch (ApiException e) {
                if (e.code() != 404) {
                    throw e;
                }
            }
        }
    }

    /** Removes a marked object that waits for nothing any more, and then any parent that waited for it. */
    void advance(Address at) {
        boolean isGone = locks.untilDone(at.key(), () -> {
            Optional<Store.Entry> entry = store.get(at.key());
            if (entry.isEmpty() || !isFree(at, Resource.parse(entry.get()))) {
                return Optional.of(entry.isEmpty());
            }
            return Optional.of(true)
                    .filter(unused -> store.compareAndSwap(at.key(), entry.get().revision(), null)
                            .isPresent());
        });
        if (isGone) {
            resources.parentsOf(at).forEach(this::advance);
        }
    }

    private Optional<ObjectNode> attempt(Address at, JsonNode preconditions, boolean dryRun) {
        Store.Entry entry = store.get(at.key()).orElseThrow(at::notFound);
        ObjectNode object = Resource.parse(entry);
        for (String field : List.of("uid", "resourceVersion")) {
            if (preconditions.hasNonNull(field)
                    && !preconditions.get(field).equals(object.path("metadata").get(field))) {
                throw at.failure(409, "cannot be deleted: its " + field + " is not that of the precondition");
            }
        }
        boolean waits = mustWait(at, object);
        if (waits && hasBegun(object)) {
            return Optional.of(object);
        }
        if (waits) {
            mark(at, object);
        }
        OptionalLong revision = dryRun
                ? OptionalLong.of(entry.revision())
                : store.compareAndSwap(at.key(), entry.revision(), waits ? Writes.storedForm(object) : null);
        return revision.isPresent() ? Optional.of(Resource.atRevision(object, revision.getAsLong())) : Optional.empty();
    }

    private static void mark(Address at, ObjectNode object) {
        ObjectNode metadata =
                object.withObjectProperty("metadata").put("deletionTimestamp", Timestamps.print(Instant.now()));
        if (at.isOf("Namespace")) {
            object.withObjectProperty("status").put("phase", "Terminating");
        } else if (!at.isOf("CustomResourceDefinition")) {
            metadata.put("deletionGracePeriodSeconds", 0);
            if (metadata.has("generation")) {
                metadata.put("generation", metadata.path("generation").longValue() + 1);
            }
        }
    }

    private static boolean mustWait(Address at, JsonNode object) {
        return hasFinalizers(object) || at.isOf("Namespace") || at.isOf("CustomResourceDefinition");
    }

    boolean isFree(Address at, JsonNode object) {
        return hasBegun(object)
                && !hasFinalizers(object)
                && contentsOf(at).stream()
                        .allMatch(collection -> store.list(collection.key(), "", 1, Store.NONE)
                                .entries()
                                .isEmpty());
    }

    private List<Address> contentsOf(Address at) {
        boolean isNamespace = at.isOf("Namespace");
        if (!isNamespace && !at.isOf("CustomResourceDefinition")) {
            return List.of();
        }
        return resources.stored().stream()
                .filter(resource -> isNamespace
                        ? resource.kind().namespaced()
                        : resource.crd().equals(at.name()))
                .map(resource -> new Address(resource, isNamespace ? at.name() : "", "", Subresource.NONE))
                .toList();
    }

    private static boolean hasFinalizers(JsonNode object) {
        return !object.at("/metadata/finalizers").isEmpty();
    }

    private static JsonNode success(Address at, JsonNode object) {
        ObjectNode status = JsonNodeFactory.instance
                .objectNode()
                .put("kind", "Status")
                .put("apiVersion", "v1")
                .put("status", "Success");
        status.putObject("metadata");
        Kind kind = at.resource().kind();
        status.putObject("details")
                .put("name", at.name())
                .put("group", kind.group())
                .put("kind", kind.plural())
                .put("uid", object.at("/metadata/uid").asText())
                .removeIf(value -> value.asText().isEmpty());
        return status;
    }
}
