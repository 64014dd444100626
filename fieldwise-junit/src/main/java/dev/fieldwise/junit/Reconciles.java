package dev.fieldwise.junit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.server.internal.harness.ClientWrite;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.processing.Controller;
import io.javaoperatorsdk.operator.processing.event.Event;
import io.javaoperatorsdk.operator.processing.event.EventProcessor;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import io.javaoperatorsdk.operator.processing.event.source.informer.ManagedInformerEventSource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Has a controller of the Java Operator SDK reconcile one resource, through its own queue, and sees that through. */
final class Reconciles {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofMillis(5);

    /** The time for the event of a new object to arrive, which no cache shows to be missing. */
    private static final Duration QUIET = Duration.ofMillis(100);

    /** A first reconcile may lose a race. */
    private static final int ATTEMPTS = 3;

    /** An operator that has sent this many is in a loop. */
    private static final int MOST_WRITES = 1000;

    private final Controller<?> controller;
    private final EventProcessor<?> queue;
    private final HasMetadata primary;
    private final JsonNode stored;
    private final ResourceID id;
    private final Observed cluster;
    private final Function<String, AssertionError> fault;
    private final long deadline = System.nanoTime() + PATIENCE.toNanos();
    private final int writesAtStart;

    private Reconciles(
            Controller<?> controller, HasMetadata primary, Observed cluster, Function<String, AssertionError> fault) {
        this.stored = cluster.find(primary)
                .orElseThrow(() -> fault.apply("the server has no " + Observed.targetOf(primary)))
                .object();
        Target target = Target.of(stored);
        this.controller = controller;
        this.queue = controller.getEventProcessor();
        this.primary = primary;
        this.id = new ResourceID(target.name(), target.namespace().isEmpty() ? null : target.namespace());
        this.cluster = cluster;
        this.fault = fault;
        this.writesAtStart = cluster.writes().size();
    }

    /** Of each controller for the resource's kind. */
    static List<ClientWrite> writesOfSecond(
            Operator operator, HasMetadata primary, Observed cluster, Function<String, AssertionError> fault) {
        if (operator.getKubernetesClient().getMasterUrl().getPort()
                != cluster.server().url().getPort()) {
            throw fault.apply("the operator has a client of another server");
        }
        if (!operator.getRuntimeInfo().isStarted()) {
            throw fault.apply("the operator is not running");
        }
        List<Reconciles> all = new ArrayList<>();
        for (Object registered : operator.getRegisteredControllers()) {
            if (registered instanceof Controller<?> controller && isFor(controller, primary)) {
                all.add(new Reconciles(controller, primary, cluster, fault));
            }
        }
        if (all.isEmpty()) {
            throw fault.apply("the operator has no reconciler for " + primary.getKind());
        }
        all.forEach(Reconciles::settle);
        return all.stream().flatMap(each -> each.second().stream()).toList();
    }

    private static boolean isFor(Controller<?> controller, HasMetadata primary) {
        var kind = controller.getAssociatedGroupVersionKind();
        return primary.getKind().equals(kind.getKind())
                && primary.getApiVersion().equals(kind.apiVersion());
    }

    private void settle() {
        if (controller.getConfiguration().getRetry() == null) {
            throw fault.apply("the reconciler has no retry, and so does not show whether it failed");
        }
        for (int attempt = 1; attempt == 1 || isAwaitingRetry(); attempt++) {
            if (attempt > ATTEMPTS) {
                throw failed();
            }
            await("the operator's caches to catch up", this::areCachesCurrent);
            reconcile();
            await("the operator to come to rest", this::isAtRest);
        }
    }

    private List<ClientWrite> second() {
        int before = cluster.writes().size();
        reconcile();
        List<ClientWrite> writes = cluster.writesAfter(before);
        if (writes.isEmpty() && isAwaitingRetry()) {
            throw failed();
        }
        cluster.noteReconcile(controller.getConfiguration().fieldManager(), stored, before);
        return writes;
    }

    private void reconcile() {
        await("a reconcile to start. The operator must watch the resource, and be the leader", this::tryToStart);
        await("the reconcile to end", () -> !queue.isUnderProcessing(id));
    }

    /** The queue's own lock keeps a quick reconcile from ending unseen. */
    private boolean tryToStart() {
        synchronized (queue) {
            if (!queue.isRunning() || queue.isUnderProcessing(id)) {
                return false;
            }
            queue.handleEvent(new Event(id));
            return queue.isUnderProcessing(id);
        }
    }

    private boolean isAwaitingRetry() {
        synchronized (queue) {
            return !queue.isUnderProcessing(id) && queue.isNextReconciliationImminent(id);
        }
    }

    private boolean isAtRest() {
        int before = cluster.writes().size();
        cluster.server().awaitIdle();
        if (!areCachesCurrent() || queue.isUnderProcessing(id)) {
            return false;
        }
        LockSupport.parkNanos(QUIET.toNanos());
        return !queue.isUnderProcessing(id)
                && areCachesCurrent()
                && cluster.writesAfter(before).isEmpty();
    }

    private boolean areCachesCurrent() {
        for (Object source : controller.getEventSourceManager().allEventSources()) {
            if (source instanceof ManagedInformerEventSource<?, ?, ?> informer
                    && informer.isRunning()
                    && !informer.list().allMatch(this::isCurrent)) {
                return false;
            }
        }
        return true;
    }

    private boolean isCurrent(HasMetadata cached) {
        return cluster.find(cached)
                .map(live -> live.object().at("/metadata/resourceVersion").asText())
                .equals(Optional.ofNullable(cached.getMetadata().getResourceVersion()));
    }

    private void await(String what, BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            List<ClientWrite> writes = cluster.writesAfter(writesAtStart);
            if (System.nanoTime() - deadline > 0
                    || writes.size() > MOST_WRITES
                    || Thread.currentThread().isInterrupted()) {
                throw fault.apply("for " + Observed.targetOf(primary) + ", gave up waiting for " + what
                        + ". Meanwhile there were " + writes.size() + " writes" + Messages.lines(writes));
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    private AssertionError failed() {
        return fault.apply("the reconcile of " + Observed.targetOf(primary) + " failed; the operator's log says why"
                + Messages.lines(cluster.writesAfter(writesAtStart)));
    }
}
