package dev.fieldwise.server.internal.harness;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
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
import dev.fieldwise.server.internal.watch.WatchStream;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.testing.ClientRequest;
import dev.fieldwise.server.testing.Faults;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What a server for tests has beside the others: a record of its requests, faults, and a way back to an earlier state. */
public final class Harness implements RequestObserver {
    private static final Map<Object, Harness> BY_SERVER = new ConcurrentHashMap<>();
    private static final long MILLIS_OF_AN_ATTEMPT = 100;

    private final WriteLog log;
    private final InjectedFaults faults = new InjectedFaults();
    private final List<Received> requests = Collections.synchronizedList(new ArrayList<>());
    private final List<Reconcile> reconciles = new CopyOnWriteArrayList<>();
    /** Requests share it, so that none sees half of a return to a checkpoint. */
    private final ReadWriteLock gate = new ReentrantReadWriteLock();

    private final Runnable forgetAll;
    private volatile @Nullable Parts parts;

    private record Parts(Registry registry, @Nullable Controllers controllers, LateWrites lateWrites) {}

    private record Received(ClientRequest request, AtomicInteger status) {}

    /** A reconcile that an assertion saw through, and how many writes there had been when it began. */
    public record Reconcile(String manager, JsonNode primary, int writesBefore) {}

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

    public Harness(Store store) {
        log = new WriteLog(store);
        forgetAll = checkpointOfRecords();
    }

    /** That of a running server. */
    public static Harness of(Object server) {
        return Optional.ofNullable(BY_SERVER.get(server))
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "only a running server of @WithApplyServer, of ApplyServerExtension or of a builder with forTests() keeps a record"));
    }

    /** It gives what undoes that. */
    public Runnable attach(Object server, Registry registry, @Nullable Controllers controllers, LateWrites lateWrites) {
        parts = new Parts(registry, controllers, lateWrites);
        BY_SERVER.put(server, this);
        return () -> {
            BY_SERVER.remove(server);
            faults.clear();
        };
    }

    /** What the server must write through. */
    public Store store() {
        return log;
    }

    public Faults faults() {
        return faults;
    }

    /** Gives what takes the objects, the records, the faults and the plans for workloads back to how they are now. */
    public Runnable checkpoint() {
        Parts server = requireNonNull(parts);
        Controllers controllers = requireNonNull(server.controllers);
        controllers.awaitIdle();
        List<Runnable> restore = new ArrayList<>();
        alone(() -> {
            Checkpoint objects = new Checkpoint(log);
            restore.addAll(List.of(
                    () -> objects.restore(log),
                    checkpointOfRecords(),
                    controllers.plans().checkpoint()));
        });
        Runnable restoreFaults = faults.checkpoint();
        return () -> {
            faults.clear();
            server.lateWrites.outlast(() -> controllers.pauseFor(() ->
                    alone(() -> server.registry.deletions().restartAfter(() -> restore.forEach(Runnable::run)))));
            restoreFaults.run();
        };
    }

    /** Runs a reset of all objects, after which the records are empty. */
    public void reset(Runnable objects) {
        faults.clear();
        objects.run();
        forgetAll.run();
    }

    public List<ClientWrite> writes() {
        return log.writes();
    }

    public List<ClientRequest> requests() {
        return List.copyOf(requests).stream()
                .map(each -> new ClientRequest(
                        each.request.user(),
                        each.request.method(),
                        each.request.attributes(),
                        each.request.isDryRun(),
                        each.status.get()))
                .toList();
    }

    /** It may be added to. */
    public List<Reconcile> reconciles() {
        return reconciles;
    }

    public Optional<Live> find(Target target) {
        Resources resources = requireNonNull(parts).registry.resources();
        return resources
                .findKind(target.apiVersion(), target.kind())
                .flatMap(resource -> resource.at(target).find(log).map(object -> new Live(object, resource)));
    }

    @Override
    public IntConsumer received(ClientRequest request) {
        Received received = new Received(request, new AtomicInteger());
        requests.add(received);
        return received.status::set;
    }

    @Override
    public void authorized(ClientRequest request) {
        faults.strike(request);
    }

    @Override
    public void watching(ClientRequest request, WatchStream stream, Runnable hangUp) {
        faults.opened(request, stream, hangUp);
    }

    @Override
    public void around(Runnable request) {
        gate.readLock().lock();
        try {
            log.around(request);
        } finally {
            gate.readLock().unlock();
        }
    }

    @Override
    public void wrote(String manager, String method, Address at, @Nullable ApiException refusal) {
        if (!at.resource().traits().has(Trait.REVIEW)) {
            log.wrote(changes -> new ClientWrite(
                    manager, method, at.target(), at.subresource().wireName(), refusal, changes));
        }
    }

    private Runnable checkpointOfRecords() {
        Runnable writes = log.checkpoint();
        List<Received> received = List.copyOf(requests);
        List<Reconcile> seen = List.copyOf(reconciles);
        return () -> {
            writes.run();
            requests.clear();
            requests.addAll(received);
            reconciles.clear();
            reconciles.addAll(seen);
        };
    }

    /** A request may be waiting for a webhook that sends another, so new ones are held back only for moments. */
    private void alone(Runnable action) {
        try {
            while (!gate.writeLock().tryLock(MILLIS_OF_AN_ATTEMPT, TimeUnit.MILLISECONDS)) {
                Thread.sleep(1);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while requests were under way", e);
        }
        try {
            action.run();
        } finally {
            gate.writeLock().unlock();
        }
    }
}
