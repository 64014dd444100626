package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Deletes objects. One with finalizers or a grace period is only marked, and goes when they are over. A namespace or a CRD is marked
 * too, and goes with the last object in it.
 */
public final class Deletions {
    private static final System.Logger LOG = System.getLogger("dev.fieldwise.server");
    private static final Set<String> PERMANENT_NAMESPACES = Set.of("default", "kube-system", "kube-public");

    private final Store store;
    private final Resources resources;
    private final KeyLocks locks;
    private final boolean hasCollector;
    private final Contents contents;
    private final Uncollected uncollected;
    private final GracePeriods gracePeriods = new GracePeriods(this::delete);

    Deletions(Store store, Resources resources, KeyLocks locks, boolean hasCollector) {
        this.store = store;
        this.resources = resources;
        this.locks = locks;
        this.hasCollector = hasCollector;
        this.contents = new Contents(store, resources);
        this.uncollected = new Uncollected(store, resources);
    }

    public static boolean hasBegun(JsonNode object) {
        return object.path("metadata").has("deletionTimestamp");
    }

    /** It answers with the marked object, or else with a status. */
    public Reply delete(Address at, DeleteOptions options) {
        ObjectNode object = deleteOne(at, options);
        if (!options.dryRun()) {
            resources.parentsOf(at).forEach(this::advance);
        }
        Traits traits = at.resource().traits();
        boolean showsObject = isHeld(at, object) || Contents.canBeIn(at) || traits.has(Trait.RETURNED_BY_DELETE);
        return new Reply(
                200,
                showsObject && at.resource().canPresent(object)
                        ? at.resource().present(object, Subresource.NONE)
                        : success(at, object),
                at.isOf("Job") && options.policy() == null
                        ? List.of("a Job's Pods outlive it, unless propagationPolicy is Background or Foreground")
                        : List.of());
    }

    void deleteIfThere(Address collection, JsonNode object, DeleteOptions options) {
        try {
            delete(addressOf(collection, object), options);
        } catch (ApiException e) {
            if (e.code() != 404) {
                throw e;
            }
        }
    }

    /** Takes back a creation that turned out to be too late, whatever finalizers or plugins say. */
    void withdraw(Address created) {
        locks.untilDone(created.key(), () -> swap(created, store.revisionOf(created.key()), null));
        resources.parentsOf(created).forEach(this::advance);
    }

    /** Takes up the deletions that a server was stopped in the middle of. */
    void resume() {
        Resource pods = resources.find("v1", "pods").orElse(null);
        Stream.of(resources.namespace("").resource(), resources.crd("").resource(), pods)
                .filter(Objects::nonNull)
                .map(resource -> new Address(resource, "", "", Subresource.NONE))
                .forEach(collection -> Pages.forEach(store, collection.key(), entry -> {
                    if (entry.value().contains("\"deletionTimestamp\"")) {
                        resume(collection, Resource.parse(entry));
                    }
                }));
    }

    /** Runs an action that rewrites the store. A timer from before it could delete a Pod that it brought back. */
    public void restartAfter(Runnable rewrite) {
        gracePeriods.cancelAll();
        rewrite.run();
        resume();
    }

    /** Does what is left to do for an object once it is marked. */
    void carryOn(Address at, JsonNode object) {
        if (DeletionMarks.isInGracePeriod(at, object)) {
            gracePeriods.endOnTime(at, object);
        } else if (hasBegun(object)) {
            empty(at);
            removeIfFree(at);
        }
    }

    /** Removes a marked object that waits for nothing any more, and then any parent that waited for it. */
    void advance(Address at) {
        if (removeIfFree(at)) {
            resources.parentsOf(at).forEach(this::advance);
        }
    }

    boolean isFree(Address at, ObjectNode object) {
        return hasBegun(object) && !isHeld(at, Contents.released(at, object)) && !contents.hold(at, object);
    }

    void close() {
        gracePeriods.close();
    }

    /** A deletion that cannot go on, as when a plugin throws, must not keep the server from starting. */
    private void resume(Address collection, JsonNode object) {
        Address at = addressOf(collection, object);
        try {
            carryOn(at, object);
            resources.parentsOf(at).forEach(this::advance);
        } catch (StoreException e) {
            throw e;
        } catch (RuntimeException e) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "the deletion of {0} stopped at {1}",
                    at.target(),
                    e.getClass().getName());
        }
    }

    /** It leaves the object's parents as they are. */
    private ObjectNode deleteOne(Address at, DeleteOptions options) {
        if (at.isOf("Namespace") && PERMANENT_NAMESPACES.contains(at.name())) {
            throw at.failure(403, "is forbidden: this namespace may not be deleted");
        }
        ObjectNode object = locks.untilDone(at.key(), () -> attempt(at, options));
        if (!options.dryRun()) {
            carryOn(at, object);
        }
        return object;
    }

    private Optional<ObjectNode> attempt(Address at, DeleteOptions options) {
        Store.Entry entry = store.get(at.key()).orElseThrow(at::notFound);
        ObjectNode live = Resource.parse(entry);
        options.checkPreconditions(at, live);
        try {
            at.resource().handler().admitDeletion(live, options.manager(), options.dryRun());
        } catch (RefusedException refusal) {
            throw refusal.lacksConverter()
                    ? at.failure(500, "cannot be shown to the plugins: " + refusal.getMessage())
                    : at.failure(403, "is forbidden: " + refusal.getMessage());
        }
        ObjectNode marked = DeletionMarks.mark(at, live, options, Instant.now());
        ObjectNode next = hasCollector ? marked : uncollected.settle(at, live, marked, options.dryRun());
        // Watchers see a Pod's marks even if it goes at once.
        boolean stays = isHeld(at, next) || Contents.canBeIn(at) || at.isOf("Pod");
        if (options.dryRun() || (stays && JsonValues.equal(next, live))) {
            return Optional.of(marked);
        }
        return swap(at, entry.revision(), stays ? next : null).map(revision -> Resource.atRevision(marked, revision));
    }

    /** Deletes what is in a namespace or a CRD. What a plugin keeps holds it until it is deleted again. */
    private void empty(Address container) {
        Map<String, Address> parents = new LinkedHashMap<>();
        for (Address collection : contents.of(container)) {
            Pages.forEach(store, collection.key(), entry -> {
                ObjectNode object = Resource.parse(entry);
                Address at = addressOf(collection, object);
                resources.parentsOf(at).forEach(parent -> parents.put(parent.key(), parent));
                if (!hasBegun(object) || DeletionMarks.isInGracePeriod(at, object) || !isHeld(at, object)) {
                    deleteUnlessRefused(at);
                }
            });
        }
        parents.values().forEach(this::advance);
    }

    private void deleteUnlessRefused(Address at) {
        try {
            deleteOne(at, DeleteOptions.AT_ONCE);
        } catch (ApiException e) {
            if (e.code() != 404) {
                LOG.log(
                        System.Logger.Level.WARNING,
                        "{0} is not deleted with its namespace or CRD: status {1}",
                        at.target(),
                        e.code());
            }
        }
    }

    /** Whether it is gone. One that its contents no longer hold, but others do, loses the finalizer that stood for them. */
    private boolean removeIfFree(Address at) {
        return locks.untilDone(at.key(), () -> {
            Store.Entry entry = store.get(at.key()).orElse(null);
            if (entry == null) {
                return Optional.of(true);
            }
            ObjectNode object = Resource.parse(entry);
            if (!hasBegun(object) || contents.hold(at, object)) {
                return Optional.of(false);
            }
            ObjectNode released = Contents.released(at, object);
            boolean goes = !isHeld(at, released);
            return !goes && released.equals(object)
                    ? Optional.of(false)
                    : swap(at, entry.revision(), goes ? null : released).map(revision -> goes);
        });
    }

    private Optional<Long> swap(Address at, long revision, @Nullable ObjectNode next) {
        OptionalLong written = store.compareAndSwap(at.key(), revision, next == null ? null : Writes.storedForm(next));
        if (written.isPresent() && next == null && at.isOf("CustomResourceDefinition")) {
            new CrdAcceptance(store, resources, locks).passOnNames(at);
        }
        return written.stream().boxed().findAny();
    }

    private static boolean isHeld(Address at, JsonNode object) {
        return !Finalizers.of(object).isEmpty()
                || DeletionMarks.isInGracePeriod(at, object)
                || (at.isOf("Namespace") && !object.at("/spec/finalizers").isEmpty());
    }

    private static Address addressOf(Address collection, JsonNode object) {
        Target target = Target.of(object);
        return collection.named(target.namespace(), target.name());
    }

    static ObjectNode success() {
        ObjectNode status = JsonNodeFactory.instance
                .objectNode()
                .put("kind", "Status")
                .put("apiVersion", "v1")
                .put("status", "Success");
        status.putObject("metadata");
        return status;
    }

    private static JsonNode success(Address at, JsonNode object) {
        ObjectNode status = success();
        Kind kind = at.resource().kind();
        ObjectNode details = status.putObject("details")
                .put("name", at.name())
                .put("group", kind.group())
                .put("kind", kind.plural())
                .put("uid", object.at("/metadata/uid").asText());
        JsonNodes.removeIf(details, value -> value.asText().isEmpty());
        return status;
    }
}
