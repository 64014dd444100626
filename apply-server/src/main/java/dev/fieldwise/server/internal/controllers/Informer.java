package dev.fieldwise.server.internal.controllers;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.internal.watch.Backlog;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Shows controllers all that is in the store, and then every write in order. One thread uses it. */
final class Informer implements Store.Listener, AutoCloseable {
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(10);
    private static final Duration USUAL_LAG = Duration.ofMillis(200);

    private final Store store;
    private final List<Controller> controllers;
    private final WorkQueue queue;
    private final Semaphore wakeUps;
    private final Backlog backlog = new Backlog(
            () -> failed(new StoreException(StoreException.Reason.REVISION_TOO_OLD, "the controllers fell behind")));
    private final Map<String, Long> revisions = new HashMap<>();
    private final Store.Watch watch;
    private volatile @Nullable StoreException failure;
    private long seen;

    /** The semaphore is released for each write, and by whoever else has work for the thread. */
    Informer(Store store, List<Controller> controllers, WorkQueue queue, Semaphore wakeUps) {
        this.store = store;
        this.controllers = controllers;
        this.queue = queue;
        this.wakeUps = wakeUps;
        this.seen = Pages.forEach(store, StoredObject.ROOT, this::show);
        this.watch = store.watch(StoredObject.ROOT, seen, this);
    }

    @Override
    public void changed(Store.Event event) {
        if (failure == null) {
            backlog.add(event);
            wakeUps.release();
        }
    }

    /** Shows the writes that have come. It throws a {@link StoreException} if the watch has ended. */
    void drain() {
        for (Store.Event event = backlog.poll(); event != null; event = backlog.poll()) {
            seen = Math.max(seen, event.revision());
            if (event.after() != null) {
                show(event.after());
            } else {
                revisions.remove(event.key());
                StoredObject object = StoredObject.of(requireNonNull(event.before()));
                controllers.forEach(each -> each.removed(object, queue.of(each)));
            }
        }
        StoreException cause = failure;
        if (cause != null) {
            throw cause;
        }
    }

    /** Shows all writes up to that of an object. */
    void catchUpWith(StoredObject object) throws InterruptedException {
        if (!awaitRevision(object.revision(), LONGEST_SILENCE)) {
            throw new StoreException(StoreException.Reason.UNAVAILABLE, "the watch has gone silent");
        }
    }

    /** Whether all writes so far have been shown. The latest revision may be that of a key outside the watch, which never comes. */
    boolean catchUp() throws InterruptedException {
        long latest = Pages.latestRevision(store);
        if (awaitRevision(latest, USUAL_LAG)) {
            return true;
        }
        Map<String, Long> stored = new HashMap<>();
        Pages.forEach(store, StoredObject.ROOT, entry -> stored.put(entry.key(), entry.revision()));
        drain();
        if (stored.equals(revisions)) {
            seen = Math.max(seen, latest);
        }
        return seen >= latest;
    }

    @Override
    public void close() {
        watch.close();
        backlog.close();
    }

    @Override
    public void failed(StoreException cause) {
        failure = cause;
        wakeUps.release();
    }

    private boolean awaitRevision(long revision, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        drain();
        while (seen < revision && wakeUps.tryAcquire(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
            drain();
        }
        return seen >= revision;
    }

    private void show(Store.Entry entry) {
        revisions.put(entry.key(), entry.revision());
        StoredObject object = StoredObject.of(entry);
        controllers.forEach(each -> each.changed(object, queue.of(each)));
    }
}
