package dev.fieldwise.server.internal.events;

import static java.lang.System.Logger.Level.WARNING;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Deletes each Event an hour after its last write, whatever finalizers it has. A store does not say when a key was written, so this
 * notes its revision each minute. An Event from before the server's start goes by the times in its metadata.
 */
public final class EventExpiry implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger("dev.fieldwise.server");
    private static final Duration LIFE = Duration.ofHours(1);

    private final Store store;
    private final Consumer<String> afterDeletionIn;
    private final NavigableMap<Instant, Long> revisions = new TreeMap<>();
    private final long firstRevision;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "fieldwise-event-expiry");
        thread.setDaemon(true);
        return thread;
    });

    /** @param afterDeletionIn is told of each namespace that has lost Events */
    @SuppressWarnings("FutureReturnValueIgnored") // A sweep logs its own failure.
    public EventExpiry(Store store, Consumer<String> afterDeletionIn) {
        this.store = store;
        this.afterDeletionIn = afterDeletionIn;
        this.firstRevision = Pages.latestRevision(store);
        revisions.put(Instant.now(), firstRevision);
        timer.scheduleWithFixedDelay(this::sweepOrLog, 1, 1, TimeUnit.MINUTES);
    }

    synchronized void sweep(Instant now) {
        revisions.put(now, Pages.latestRevision(store));
        Instant deadline = now.minus(LIFE);
        Map.Entry<Instant, Long> then = revisions.floorEntry(deadline);
        long expired = then == null ? Store.NONE : then.getValue();
        revisions.headMap(then == null ? deadline : then.getKey()).clear();
        Set<String> namespaces = new HashSet<>();

        Pages.forEach(store, EventMigration.PREFIX, entry -> {
            boolean isExpired = entry.revision() <= expired
                    || (entry.revision() <= firstRevision && isUnchangedSince(StoredObject.parse(entry), deadline));
            if (isExpired
                    && store.compareAndSwap(entry.key(), entry.revision(), null).isPresent()) {
                namespaces.add(Target.of(StoredObject.parse(entry)).namespace());
            }
        });
        namespaces.forEach(afterDeletionIn);
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private void sweepOrLog() {
        try {
            sweep(Instant.now());
        } catch (RuntimeException | Error e) {
            if (!timer.isShutdown()) {
                LOG.log(
                        WARNING,
                        "expired Events stay for another minute after {0}",
                        e.getClass().getName());
            }
        }
    }

    private static boolean isUnchangedSince(JsonNode event, Instant deadline) {
        JsonNode metadata = event.path("metadata");
        return Stream.concat(
                        Stream.of(metadata.path("creationTimestamp")),
                        metadata.path("managedFields").findValues("time").stream())
                .filter(JsonNode::isTextual)
                .allMatch(time -> Timestamps.parse(time.asText()).isBefore(deadline));
    }
}
