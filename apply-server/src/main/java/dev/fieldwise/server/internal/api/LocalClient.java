package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.FieldValidation;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.server.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The API for controllers in the server's own process. Every read asks the store. A change to a {@link Stored} object fails with 409
 * if that has been written since. Admission plugins see the writes, as webhooks would.
 */
public final class LocalClient {
    /** The name that a cluster's own controllers write under. */
    private static final String MANAGER = "kube-controller-manager";

    private final Store store;
    private final Api api;
    private final Map<List<String>, String> plurals = new ConcurrentHashMap<>();

    LocalClient(Store store, Api api) {
        this.store = store;
        this.api = api;
    }

    /** The served version of a kind. */
    public Optional<Resource> find(String apiVersion, String kind) {
        Predicate<Resource> fits = resource -> serves(resource, apiVersion, kind);
        List<String> name = List.of(apiVersion, kind);
        Optional<Resource> found = Optional.ofNullable(plurals.get(name))
                .flatMap(plural -> api.resources().find(apiVersion, plural))
                .filter(fits)
                .or(() -> findAll(apiVersion, kind).stream().findFirst());
        found.ifPresent(resource -> plurals.put(name, resource.kind().plural()));
        return found;
    }

    /** All that serve a kind. An earlier version established every CRD, also two of one kind. */
    public List<Resource> findAll(String apiVersion, String kind) {
        return api.resources().served().stream()
                .filter(resource -> serves(resource, apiVersion, kind))
                .toList();
    }

    public Optional<Stored> get(String key) {
        return store.get(key).map(Stored::of);
    }

    /** The namespace does not count for a cluster-scoped kind. */
    public Optional<Stored> get(Resource resource, String namespace, String name) {
        return get(address(resource, namespace, name).key());
    }

    /** Whether an object of a built-in kind passes a test. The empty namespace stands for all. */
    public boolean anyMatch(String apiVersion, String kind, String namespace, Predicate<Stored> test) {
        return !list(apiVersion, kind, namespace, test).isEmpty();
    }

    public List<Stored> list(String apiVersion, String kind, String namespace, Predicate<Stored> test) {
        List<Stored> found = new ArrayList<>();
        find(apiVersion, kind)
                .ifPresent(resource -> Pages.forEach(
                        store,
                        address(resource, namespace, "").key(),
                        entry -> Optional.of(Stored.of(entry)).filter(test).ifPresent(found::add)));
        return found;
    }

    /** The check throws an {@link IllegalStateException} while something is wrong. */
    public void addHealthCheck(String name, Runnable check) {
        api.addHealthCheck(name, check);
    }

    public String keyOfNamespace(String name) {
        return api.resources().namespace(name).key();
    }

    /** Shows every entry, and gives the revision from which to watch. */
    public long forEach(Consumer<Store.Entry> action) {
        return Pages.forEach(store, Resource.ROOT, action);
    }

    public Store.Watch watch(long afterRevision, Store.Listener listener) {
        return store.watch(Resource.ROOT, afterRevision, listener);
    }

    /** That of the whole store, where others may write too. */
    public long revision() {
        return store.list(keyOfNamespace("default"), "", 1, Store.NONE).revision();
    }

    /** Does nothing if an object of that name is there. */
    public void createIfAbsent(ObjectNode object) {
        Target target = Target.of(object);
        find(target.apiVersion(), target.kind())
                .map(resource -> address(resource, target.namespace(), target.name()))
                .filter(at -> store.revisionOf(at.key()) == Store.NONE)
                .ifPresent(at -> api.writes().write(at, order(Verb.CREATE, object)));
    }

    public void patch(Stored stored, Subresource subresource, ObjectNode mergePatch) {
        Address at = addressOf(stored);
        api.writes()
                .write(
                        new Address(at.resource(), at.namespace(), at.name(), subresource),
                        order(Verb.MERGE_PATCH, Resource.atRevision(mergePatch, stored.revision())));
    }

    /** It works on an object that was stored under laxer rules too, or an owner that orphans it would wait for ever. */
    public void dropOwners(Stored dependent, Set<String> uids) {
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
            api.writes().edit(at, false, object -> {
                at.requireMatch(dependent.object().path("metadata"), object);
                uids.forEach(uid -> Uncollected.dropOwner(object, uid));
            });
        }
    }

    /** Replaces a list in the metadata. */
    private void setMetadata(Stored stored, String field, List<JsonNode> items) {
        ObjectNode patch = JsonNodeFactory.instance.objectNode();
        patch.putObject("metadata")
                .set(
                        field,
                        items.isEmpty() ? patch.nullNode() : patch.arrayNode().addAll(items));
        patch(stored, Subresource.NONE, patch);
    }

    public void removeFinalizer(Stored stored, String finalizer) {
        setMetadata(
                stored,
                "finalizers",
                JsonNodes.values(stored.object().at("/metadata/finalizers"))
                        .filter(each -> !each.asText().equals(finalizer))
                        .toList());
    }

    public void delete(Stored stored, Propagation policy) {
        JsonNode preconditions =
                JsonValues.shallowCopy(stored.object().path("metadata")).retain("uid", "resourceVersion");
        api.deletions().delete(addressOf(stored), new DeleteOptions(preconditions, policy, null, false, MANAGER));
    }

    /** Deletes what is still in a namespace or a CRD that is being deleted. */
    public void carryOnDeleting(Stored container) {
        api.deletions().carryOn(addressOf(container), container.object());
    }

    /** It does not ask the store, since a custom kind has only the usual ones. */
    public Traits traitsOf(Stored stored) {
        Target target = stored.target();
        return api.resources()
                .schemas()
                .find(target.apiVersion(), target.kind())
                .map(Release.BUNDLED::traits)
                .orElse(Traits.USUAL);
    }

    /** The version that an object is stored in may no longer be served. */
    private Address addressOf(Stored stored) {
        Target target = stored.target();
        return find(target.apiVersion(), target.kind())
                .map(resource -> address(resource, target.namespace(), target.name()))
                .filter(at -> at.key().equals(stored.key()))
                .or(() -> api.resources().served().stream()
                        .map(resource -> address(resource, target.namespace(), target.name()))
                        .filter(at -> at.key().equals(stored.key()))
                        .findFirst())
                .orElseThrow(ApiException::noSuchPath);
    }

    private static boolean serves(Resource resource, String apiVersion, String kind) {
        return resource.apiVersion().equals(apiVersion)
                && resource.kind().name().equals(kind);
    }

    private static Address address(Resource resource, String namespace, String name) {
        return new Address(resource, resource.kind().namespaced() ? namespace : "", name, Subresource.NONE);
    }

    private static Writes.Order order(Verb verb, JsonNode body) {
        return new Writes.Order(verb, body, MANAGER, false, false, FieldValidation.IGNORE);
    }
}
