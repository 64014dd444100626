package dev.fieldwise.server.internal.registry;

import static java.lang.System.Logger.Level.WARNING;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.status.TypeMeta;
import dev.fieldwise.server.internal.storage.KeyLocks;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Deletes objects. One with finalizers or a grace period is only marked, and goes when they are over. A namespace or a CRD is marked
 * too, and goes with the last object in it.
 */
public final class Deletions {
    private static final System.Logger LOG = System.getLogger("dev.fieldwise.server");

    private final Store store;
    private final Resources resources;
    private final KeyLocks locks;

    private final boolean hasCollector;

    private final DeletionWithoutCollector withoutCollector;
    private final GracePeriods gracePeriods = new GracePeriods(this::delete);

    /** The object as a deletion has marked it. */
    private record Deleted(ObjectNode object, List<String> warnings) {}

    Deletions(Store store, Resources resources, KeyLocks locks, boolean hasCollector) {
        this.store = store;
        this.resources = resources;
        this.locks = locks;

        this.hasCollector = hasCollector;

        this.withoutCollector = new DeletionWithoutCollector(store, resources);
    }

    /** It answers with the marked object, or else with a status. */
    public Reply delete(Address at, DeleteOptions options) {
        Deleted deleted = deleteOne(at, options);
        ObjectNode object = deleted.object;
        if (!options.dryRun()) {
            resources.parentsOf(at).forEach(this::advance);
        }
        Traits traits = at.resource().traits();
        boolean showsObject =
                isHeld(at, object) || at.hooks().isDeletedInSteps() || traits.has(Trait.RETURNED_BY_DELETE);
        return new Reply(
                200,
                showsObject && at.resource().canPresent(object)
                        ? at.resource().present(object, Subresource.NONE)
                        : success(at, object),
                deleted.warnings);
    }

    /** Deletes all that a list selects, and answers with that list. */
    public Reply deleteAll(Address collection, Listing listing, DeleteOptions options) {
        Set<String> warnings = new LinkedHashSet<>();
        boolean canPresent = true;
        for (Optional<ObjectNode> object = listing.next(); object.isPresent(); object = listing.next()) {
            try {
                warnings.addAll(delete(collection.of(object.get()), options).warnings());
            } catch (ApiException e) {
                if (e.code() != 404) {
                    throw e;
                }
            }
            canPresent &= collection.resource().canPresent(object.get());
        }
        return (canPresent ? Reply.of(listing.again()) : Reply.ok(TypeMeta.status("Success")))
                .afterWarnings(List.copyOf(warnings));
    }

    /** Takes back a creation that turned out to be too late, whatever finalizers or plugins say. */
    void withdraw(Address created) {
        locks.untilDone(created.key(), () -> swap(created, store.revisionOf(created.key()), null));
        resources.parentsOf(created).forEach(this::advance);
    }

    /** Takes up the deletions that a server was stopped in the middle of. */
    public void resume() {
        resources
                .deletedInSteps()
                .forEach(collection -> Pages.forEach(store, collection.key(), entry -> {
                    if (entry.value().contains("\"deletionTimestamp\"")) {
                        resume(collection, StoredObject.parse(entry));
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
    public void carryOn(Address at, JsonNode object) {
        if (at.hooks().isInGracePeriod(object)) {
            gracePeriods.endOnTime(at, object);
        } else if (StoredObject.isBeingDeleted(object)) {
            empty(at);
            removeIfFree(at);
        }
    }

    /** Removes a marked object that waits for nothing any more, and then any parent that waited for it. */
    public void advance(Address at) {
        if (removeIfFree(at)) {
            resources.parentsOf(at).forEach(this::advance);
        }
    }

    boolean isFree(Address at, ObjectNode object) {
        return StoredObject.isBeingDeleted(object)
                && !isHeld(at, at.hooks().released(object))
                && !isHeldByContents(at, object);
    }

    public void close() {
        gracePeriods.close();
    }

    /** A deletion that cannot go on, as when a plugin throws, must not keep the server from starting. */
    private void resume(Address collection, JsonNode object) {
        Address at = collection.of(object);
        try {
            carryOn(at, object);
            resources.parentsOf(at).forEach(this::advance);
        } catch (StoreException e) {
            throw e;
        } catch (RuntimeException e) {
            LOG.log(
                    WARNING,
                    "the deletion of {0} stopped at {1}",
                    at.target(),
                    e.getClass().getName());
        }
    }

    /** It leaves the object's parents as they are. */
    private Deleted deleteOne(Address at, DeleteOptions options) {
        Deleted deleted = locks.untilDone(at.key(), () -> attempt(at, options));
        if (!options.dryRun()) {
            carryOn(at, deleted.object);
        }
        return deleted;
    }

    private Optional<Deleted> attempt(Address at, DeleteOptions options) {
        List<String> warnings = new ArrayList<>(at.hooks().beforeDelete(at, options));
        Store.Entry entry = store.get(at.key()).orElseThrow(at::notFound);
        ObjectNode live = at.resource().read(entry);
        options.checkPreconditions(at, live);
        ApplyHandler handler = at.resource().handler();
        try {
            warnings.addAll(
                    Reply.warningsOf(handler.admitDeletion(live, options.user(), options.manager(), options.dryRun())));
        } catch (RefusedException refusal) {
            throw refusal.lacksConverter()
                    ? at.failure(500, "cannot be shown to the plugins: " + refusal.getMessage())
                    : at.denied(refusal);
        }
        ObjectNode marked = live.deepCopy();
        at.hooks().mark(at, marked, options, Instant.now());
        ObjectNode next = hasCollector ? marked : withoutCollector.settle(at, live, marked, options.dryRun());

        boolean stays = isHeld(at, next) || at.hooks().isDeletedInSteps();
        if (options.dryRun() || (stays && JsonValues.equal(next, live))) {
            return Optional.of(new Deleted(marked, warnings));
        }
        return swap(at, entry.revision(), stays ? next : null)
                .map(revision -> new Deleted(StoredObject.atRevision(marked, revision), warnings));
    }

    /** Deletes what is in a namespace or a CRD. What a plugin keeps holds it until it is deleted again. */
    private void empty(Address container) {
        Map<String, Address> parents = new LinkedHashMap<>();
        for (Address collection : container.hooks().contentsOf(container)) {
            Pages.forEach(store, collection.key(), entry -> {
                ObjectNode object = StoredObject.parse(entry);
                Address at = collection.of(object);
                resources.parentsOf(at).forEach(parent -> parents.put(parent.key(), parent));
                if (!StoredObject.isBeingDeleted(object) || at.hooks().isInGracePeriod(object) || !isHeld(at, object)) {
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
                LOG.log(WARNING, "{0} is not deleted with its namespace or CRD: status {1}", at.target(), e.code());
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
            ObjectNode object = at.resource().read(entry);
            if (!StoredObject.isBeingDeleted(object) || isHeldByContents(at, object)) {
                return Optional.of(false);
            }
            ObjectNode released = at.hooks().released(object);
            boolean goes = !isHeld(at, released);
            return !goes && released.equals(object)
                    ? Optional.of(false)
                    : swap(at, entry.revision(), goes ? null : released).map(revision -> goes);
        });
    }

    private Optional<Long> swap(Address at, long revision, @Nullable ObjectNode next) {
        Optional<Long> written = at.swap(store, revision, next);
        if (written.isPresent() && next == null) {
            at.hooks().afterRemove(at);
        }
        return written;
    }

    private static boolean isHeld(Address at, JsonNode object) {
        return at.hooks().hasFinalizers(object) || at.hooks().isInGracePeriod(object);
    }

    private boolean isHeldByContents(Address at, JsonNode object) {
        return at.hooks().waitsForContents(object)
                && at.hooks().contentsOf(at).stream().anyMatch(collection -> Pages.hasAny(store, collection.key()));
    }

    private static JsonNode success(Address at, JsonNode object) {
        Kind kind = at.resource().kind();
        ObjectNode status = TypeMeta.status("Success");
        ObjectNode details = status.putObject("details")
                .put("name", at.name())
                .put("group", kind.group())
                .put("kind", kind.plural())
                .put("uid", object.at("/metadata/uid").asText());
        JsonNodes.removeIf(details, value -> value.asText().isEmpty());
        return status;
    }
}
