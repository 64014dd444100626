package dev.fieldwise.server.store;

import static java.lang.System.Logger.Level.WARNING;

import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/**
 * Has etcd forget old revisions. As in kube-apiserver, each round compacts up to the revision that the round before it saw. So
 * however many servers do this, the history of one round stays, and they need not agree on anything.
 */
final class EtcdCompactor implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger("dev.fieldwise.server");

    /** Compacting would break a long list, so an early round waits while its pages are read, for up to this many rounds' bytes. */
    private static final int MOST_ROUNDS_PUT_OFF = 4;

    private static final Duration BETWEEN_PAGES = Duration.ofSeconds(5);

    /** A round comes after an interval. A busy writer could fill etcd in less, so one also comes after so many bytes. */
    record Schedule(Duration interval, long bytes) {
        static final Schedule USUAL = new Schedule(Duration.ofMinutes(5), 64L << 20);
    }

    private final Schedule schedule;
    private final LongSupplier latestRevision;
    private final LongConsumer compact;
    private final ScheduledExecutorService timer = new ScheduledThreadPoolExecutor(
            1,
            task -> {
                Thread thread = new Thread(task, "fieldwise-etcd-compactor");
                thread.setDaemon(true);
                return thread;
            },
            new ThreadPoolExecutor.DiscardPolicy());
    private long lastRoundRevision = Store.NONE;
    private long bytesSinceRound;
    private long listedUntil = System.nanoTime();

    @SuppressWarnings("FutureReturnValueIgnored") // A round logs its own failure.
    EtcdCompactor(Schedule schedule, LongSupplier latestRevision, LongConsumer compact) {
        this.schedule = schedule;
        this.latestRevision = latestRevision;
        this.compact = compact;
        long millis = schedule.interval.toMillis();
        timer.scheduleWithFixedDelay(this::onInterval, millis, millis, TimeUnit.MILLISECONDS);
    }

    synchronized void wrote(long revision, int bytes) {
        if (lastRoundRevision == Store.NONE) {
            lastRoundRevision = revision;
        }
        bytesSinceRound += bytes;
        boolean isListed = listedUntil - System.nanoTime() > 0;
        if (bytesSinceRound > schedule.bytes * (isListed ? MOST_ROUNDS_PUT_OFF : 1)) {
            startRound(revision);
        }
    }

    /** A list goes on at this revision. */
    synchronized void listed(long revision) {
        if (revision != Store.NONE && revision < lastRoundRevision) {
            listedUntil = System.nanoTime() + BETWEEN_PAGES.toNanos();
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private void onInterval() {
        attempt(() -> startRound(latestRevision.getAsLong()));
    }

    private synchronized void startRound(long revision) {
        long upTo = lastRoundRevision;
        lastRoundRevision = revision;
        bytesSinceRound = 0;
        if (upTo != Store.NONE) {
            timer.execute(() -> attempt(() -> compact.accept(upTo)));
        }
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            boolean isDoneAlready =
                    e instanceof StoreException refusal && refusal.reason() == StoreException.Reason.REVISION_TOO_OLD;
            if (!isDoneAlready && !timer.isShutdown()) {
                LOG.log(WARNING, "etcd was not compacted: {0}", e.getMessage());
            }
        }
    }
}
