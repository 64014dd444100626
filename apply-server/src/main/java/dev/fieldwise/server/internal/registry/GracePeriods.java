package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.server.internal.auth.Users;
import dev.fieldwise.server.store.StoreException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/** Stands in for the kubelet, which would delete a Pod for good by the end of its grace period. */
final class GracePeriods implements AutoCloseable {
    private static final Duration RETRY = Duration.ofSeconds(5);

    private final BiConsumer<Address, DeleteOptions> delete;
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(
            1,
            task -> {
                Thread thread = new Thread(task, "fieldwise-grace-periods");
                thread.setDaemon(true);
                return thread;
            },
            new ThreadPoolExecutor.DiscardPolicy());

    GracePeriods(BiConsumer<Address, DeleteOptions> delete) {
        this.delete = delete;
    }

    void endOnTime(Address at, JsonNode pod) {
        JsonNode sameUid = JsonNodeFactory.instance
                .objectNode()
                .set("uid", pod.path("metadata").get("uid"));
        // The deadline is rounded down to a second, and the Pod is owed the whole period.
        Duration left =
                Duration.between(Instant.now(), DeletionMarks.deadlineOf(pod).plusSeconds(1));
        schedule(at, new DeleteOptions(sameUid, null, 0L, false, DeleteOptions.SERVER, Users.API_SERVER), left);
    }

    @SuppressWarnings(
            "FutureReturnValueIgnored") // The Pod is gone or replaced, or a plugin keeps it: nobody is to be told.
    private void schedule(Address at, DeleteOptions options, Duration delay) {
        timer.schedule(
                () -> {
                    try {
                        delete.accept(at, options);
                    } catch (StoreException unavailable) {
                        schedule(at, options, RETRY);
                    }
                },
                delay.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    void cancelAll() {
        timer.getQueue().clear();
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
