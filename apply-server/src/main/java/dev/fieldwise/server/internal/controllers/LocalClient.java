package dev.fieldwise.server.internal.controllers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.FieldValidation;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.auth.Users;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.DeleteOptions;
import dev.fieldwise.server.internal.registry.DeletionWithoutCollector;
import dev.fieldwise.server.internal.registry.Deletions;
import dev.fieldwise.server.internal.registry.Propagation;
import dev.fieldwise.server.internal.registry.Resource;
import dev.fieldwise.server.internal.registry.Resources;
import dev.fieldwise.server.internal.registry.Writes;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The API for controllers in the server's own process. Every read asks the store. A change to a {@link StoredObject} object fails with 409
 * if that has been written since. Admission plugins see the writes, as webhooks would.
 */
record LocalClient(Store store, Resources resources, Writes writes, Deletions deletions) {
    /** The name that a cluster's own controllers write under. */
    private static final String MANAGER = "kube-controller-manager";

    Optional<StoredObject> get(String key) {
        return store.get(key).map(StoredObject::of);
    }

    /** An object of a built-in kind. */
    Address at(String apiVersion, String plural, String namespace, String name) {
        return resources.builtIn(apiVersion, plural).at(namespace, name);
    }

    /** The objects of a built-in kind that pass a test. The empty namespace stands for all. */
    List<StoredObject> list(String apiVersion, String plural, String namespace, Predicate<StoredObject> test) {
        List<StoredObject> found = new ArrayList<>();
        String prefix = resources.builtIn(apiVersion, plural).prefix(namespace);
        Pages.forEach(
                store,
                prefix,
                entry -> Optional.of(StoredObject.of(entry)).filter(test).ifPresent(found::add));
        return found;
    }

    /** Does nothing if an object of that name is there. */
    void createIfAbsent(Address at, ObjectNode object) {
        if (store.revisionOf(at.key()) == Store.NONE) {
            Members.metadata(object).put("name", at.name());
            writes.write(at, order(Verb.CREATE, object));
        }
    }

    void patch(StoredObject stored, Subresource subresource, ObjectNode mergePatch) {
        writes.write(
                addressOf(stored).through(subresource),
                order(Verb.MERGE_PATCH, StoredObject.atRevision(mergePatch, stored.revision())));
    }

    /** It works on an object that was stored under laxer rules too, or an owner that orphans it would wait for ever. */
    void dropOwners(StoredObject dependent, Set<String> uids) {
        List<JsonNode> kept = JsonNodes.values(dependent.object().at("/metadata/ownerReferences"))
                .filter(owner -> !uids.contains(owner.path("uid").asText()))
                .toList();
        try {
            setMetadata(dependent, "ownerReferences", kept);
        } catch (ApiException e) {
            if (!e.hasReason("Invalid")) {
                throw e;
            }
            Address at = addressOf(dependent);
            writes.edit(at, false, object -> {
                at.requireMatch(dependent.object().path("metadata"), object);
                uids.forEach(uid -> DeletionWithoutCollector.dropOwner(object, uid));
            });
        }
    }

    /** Replaces a list in the metadata. */
    private void setMetadata(StoredObject stored, String field, List<JsonNode> items) {
        ObjectNode patch = JsonNodeFactory.instance.objectNode();
        JsonNode list = items.isEmpty() ? patch.nullNode() : patch.arrayNode().addAll(items);
        patch.putObject("metadata").set(field, list);
        patch(stored, Subresource.NONE, patch);
    }

    void removeFinalizer(StoredObject stored, String finalizer) {
        Stream<JsonNode> all = JsonNodes.values(stored.object().at("/metadata/finalizers"));
        setMetadata(
                stored,
                "finalizers",
                all.filter(each -> !each.asText().equals(finalizer)).toList());
    }

    void delete(StoredObject stored, Propagation policy) {
        JsonNode preconditions =
                JsonValues.shallowCopy(stored.object().path("metadata")).retain("uid", "resourceVersion");
        deletions.delete(
                addressOf(stored),
                new DeleteOptions(preconditions, policy, null, false, MANAGER, Users.CONTROLLER_MANAGER));
    }

    /** Deletes what is still in a namespace or a CRD that is being deleted. */
    void carryOnDeleting(StoredObject container) {
        deletions.carryOn(addressOf(container), container.object());
    }

    /** It does not ask the store, since a custom kind has only the usual ones. */
    Traits traitsOf(StoredObject stored) {
        Target target = stored.target();
        return resources
                .schemas()
                .find(target.apiVersion(), target.kind())
                .map(resources.release()::traits)
                .orElse(Traits.USUAL);
    }

    /** The version that an object is stored in may no longer be served. */
    private Address addressOf(StoredObject stored) {
        Target target = stored.target();
        Predicate<Resource> holdsIt = resource -> resource.at(target).key().equals(stored.key());
        return resources
                .findKind(target.apiVersion(), target.kind())
                .filter(holdsIt)
                .or(() -> resources.served().stream().filter(holdsIt).findFirst())
                .orElseThrow(ApiException::noSuchPath)
                .at(target);
    }

    private static Writes.Order order(Verb verb, JsonNode body) {
        return new Writes.Order(verb, body, MANAGER, false, false, FieldValidation.IGNORE, Users.CONTROLLER_MANAGER);
    }
}
