package dev.fieldwise.server.internal.harness;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.merge.FieldOwners;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.server.internal.controllers.Controllers;
import dev.fieldwise.server.internal.http.RequestObserver;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.Registry;
import dev.fieldwise.server.internal.registry.Resource;
import dev.fieldwise.server.internal.registry.Resources;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A store in memory that a server with controllers also reports its requests to. They run one at a time, so that the record has
 * their true order, and none sees half of a return to a checkpoint.
 */
public final class Harness implements Store, RequestObserver {
    private final Store store = Store.inMemory();
    private final ReentrantLock turn = new ReentrantLock(true);
    private final List<ClientWrite> writes = new ArrayList<>();
    private final List<ClientWrite.Change> changesOfRequest = new ArrayList<>();
    private volatile @Nullable Parts parts;

    private record Parts(Registry registry, Controllers controllers, LateWrites lateWrites) {}

    /** An object as it is served, with what knows its schema. */
    public record Live(ObjectNode object, Resource resource) {
        public Topology topology() {
            return resource.version().topology();
        }

        public FieldOwners owners() {
            return resource.handler().owners(object, Subresource.NONE);
        }

        @Override
        public String toString() {
            return Target.of(object).toString();
        }
    }

    public void attach(Registry registry, Controllers controllers, LateWrites lateWrites) {
        parts = new Parts(registry, controllers, lateWrites);
    }

    /** Gives what takes the objects and the record of writes back to how they are now. */
    public Runnable checkpoint() {
        Parts server = requireNonNull(parts);
        server.controllers.awaitIdle();
        Runnable restore = inTurn(() -> {
            Checkpoint checkpoint = new Checkpoint(store);
            int recorded = writes.size();
            return () -> {
                checkpoint.restore(store);
                writes.subList(recorded, writes.size()).clear();
            };
        });
        return () -> server.lateWrites.outlast(() -> server.controllers.pauseFor(
                () -> around(() -> server.registry.deletions().restartAfter(restore))));
    }

    /** Oldest first. It waits for a request that is under way. */
    public List<ClientWrite> writes() {
        return inTurn(() -> List.copyOf(writes));
    }

    public Optional<Live> find(Target target) {
        Resources resources = requireNonNull(parts).registry.resources();
        return resources
                .findKind(target.apiVersion(), target.kind())
                .flatMap(resource -> resource.at(target).find(store).map(object -> new Live(object, resource)));
    }

    @Override
    public void around(Runnable request) {
        turn.lock();
        try {
            request.run();
        } finally {
            changesOfRequest.clear();
            turn.unlock();
        }
    }

    @Override
    public void wrote(String manager, String method, Address at, @Nullable ApiException refusal) {
        if (!at.resource().traits().has(Trait.REVIEW)) {
            writes.add(new ClientWrite(
                    manager, method, at.target(), at.subresource().wireName(), refusal, List.copyOf(changesOfRequest)));
        }
    }

    @Override
    public OptionalLong compareAndSwap(String key, long expectedRevision, @Nullable String value) {
        String before = store.get(key).map(Entry::value).orElse(null);
        OptionalLong written = store.compareAndSwap(key, expectedRevision, value);
        if (written.isPresent() && turn.isHeldByCurrentThread()) {
            ClientWrite.Change change = new ClientWrite.Change(Checkpoint.parse(before), Checkpoint.parse(value));
            // The server's own bookkeeping is of no kind.
            if (!change.target().kind().isEmpty()) {
                changesOfRequest.add(change);
            }
        }
        return written;
    }

    @Override
    public Optional<Entry> get(String key) {
        return store.get(key);
    }

    @Override
    public Page list(String prefix, String afterKey, int limit, long revision) {
        return store.list(prefix, afterKey, limit, revision);
    }

    @Override
    public Page listPart(String prefix, String afterKey, int limit, long revision) {
        return store.listPart(prefix, afterKey, limit, revision);
    }

    @Override
    public Watch watch(String prefix, long afterRevision, Listener listener) {
        return store.watch(prefix, afterRevision, listener);
    }

    @Override
    public void close() {
        store.close();
    }

    private <T> T inTurn(Supplier<T> action) {
        turn.lock();
        try {
            return action.get();
        } finally {
            turn.unlock();
        }
    }
}
