package dev.fieldwise.server.internal.controllers;

import static java.lang.System.Logger.Level.WARNING;

import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.StoreException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The thread that feeds the controllers and has them reconcile. After a failure it begins again with new ones. */
final class Worker {
    private static final System.Logger LOG = System.getLogger("dev.fieldwise.server");
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(1);

    private final LocalClient client;
    private final @Nullable WorkloadPlans workloads;
    private final Thread thread = new Thread(this::run, "fieldwise-controllers");
    private final Semaphore wakeUps = new Semaphore(0);
    private final Queue<CountDownLatch> awaitingIdle = new ConcurrentLinkedQueue<>();
    private final CountDownLatch running = new CountDownLatch(1);

    /** What stopped the controllers, until they have caught up again. The store has a health check of its own. */
    private volatile @Nullable String crash;

    Worker(LocalClient client, @Nullable WorkloadPlans workloads) {
        this.client = client;
        this.workloads = workloads;
        thread.setDaemon(true);
        thread.start();
    }

    /** Whether it came to a moment at which it had seen every write and had nothing to do. */
    boolean awaitIdle(Duration patience) {
        CountDownLatch idle = new CountDownLatch(1);
        awaitingIdle.add(idle);
        wakeUps.release();
        try {
            return !isStopped() && idle.await(patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        } finally {
            awaitingIdle.remove(idle);
        }
    }

    /** It lets a write that is under way finish, since one that was interrupted could still reach the store later. */
    void stop(Duration patience) {
        running.countDown();
        wakeUps.release();
        try {
            thread.join(patience.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        thread.interrupt();
    }

    void requireHealthy() {
        String cause = crash;
        if (cause != null) {
            throw new IllegalStateException("they were stopped by " + cause + ", and have not caught up since");
        }
        if (!thread.isAlive() && !isStopped()) {
            throw new IllegalStateException("their thread has died");
        }
    }

    private boolean isStopped() {
        return running.getCount() == 0;
    }

    private void run() {
        try {
            do {
                try {
                    work();
                } catch (RuntimeException | Error e) {
                    if (!(e instanceof StoreException)) {
                        crash = describe(e);
                    }
                    LOG.log(WARNING, "the controllers start again after {0}", describe(e));
                }
            } while (!running.await(PAUSE_AFTER_FAILURE.toMillis(), TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void work() throws InterruptedException {
        List<Controller> controllers = new ArrayList<>(List.of(
                new GarbageCollector(client),
                new Protections(client),
                new DefaultServiceAccounts(client),
                new QuotaStatuses(client),
                new AggregatedRoles(client),
                new Terminations(client)));
        if (workloads != null) {
            controllers.add(new ReadyWorkloads(client, workloads));
        }
        WorkQueue queue = new WorkQueue();
        try (Informer informer = new Informer(client.store(), controllers, queue, wakeUps)) {
            // The permits go before all that they stand for is looked at, so none is lost.
            for (wakeUps.drainPermits(); !isStopped(); wakeUps.drainPermits()) {
                informer.drain();
                Optional<WorkQueue.Task> task = queue.take();
                if (task.isPresent()) {
                    attempt(task.get(), informer, queue);
                    continue;
                }
                crash = null;
                List<CountDownLatch> waiting = List.copyOf(awaitingIdle);
                if (waiting.isEmpty()) {
                    wakeUps.tryAcquire(queue.retryDue().toNanos(), TimeUnit.NANOSECONDS);
                } else if (informer.catchUp() && queue.isEmpty()) {
                    awaitingIdle.removeAll(waiting);
                    waiting.forEach(CountDownLatch::countDown);
                }
            }
        }
    }

    private void attempt(WorkQueue.Task task, Informer informer, WorkQueue queue) throws InterruptedException {
        Optional<StoredObject> object = client.get(task.key());
        if (object.isPresent()) {
            informer.catchUpWith(object.get());
        }
        try {
            object.ifPresent(task.controller()::reconcile);
            queue.succeeded(task);
            object.flatMap(task.controller()::dueAgainIn).ifPresent(delay -> queue.later(task, delay));
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            if (e instanceof StoreException failure && failure.reason() == StoreException.Reason.UNAVAILABLE) {
                throw failure;
            }
            if (!client.get(task.key()).equals(object)
                    || (e instanceof ApiException refusal && refusal.code() == 409)) {
                queue.of(task.controller()).accept(task.key()); // It lost a race.
            } else if (queue.failed(task)) {
                LOG.log(
                        WARNING,
                        "{0} will try {1} again after {2}",
                        task.controller().getClass().getSimpleName(),
                        task.key(),
                        describe(e));
            }
        }
    }

    /** Only the store's message is sure to quote no object. */
    private static String describe(Throwable failure) {
        if (failure instanceof ApiException refusal) {
            return "status " + refusal.code();
        }
        return failure instanceof StoreException
                ? String.valueOf(failure.getMessage())
                : failure.getClass().getName();
    }
}
