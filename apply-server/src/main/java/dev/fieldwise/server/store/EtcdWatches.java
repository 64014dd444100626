package dev.fieldwise.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.server.store.StoreException.Reason;
import io.etcd.jetcd.ByteSequence;
import io.etcd.jetcd.KeyValue;
import io.etcd.jetcd.Watch.Watcher;
import io.etcd.jetcd.options.WatchOption;
import io.etcd.jetcd.watch.WatchEvent;
import io.etcd.jetcd.watch.WatchResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The watches of one store. Those of one prefix share a stream from etcd, so that a write arrives once, however many wait for it. */
final class EtcdWatches {
    /** etcd's report of its progress can overtake events, so one counts only once it has been followed by none for this long. */
    private static final Duration SETTLED = Duration.ofSeconds(10);

    private final EtcdConnection etcd;
    private final List<Upstream> upstreams = new ArrayList<>();

    EtcdWatches(EtcdConnection etcd) {
        this.etcd = etcd;
    }

    synchronized Store.Watch watch(String prefix, long afterRevision, Store.Listener listener) {
        Subscription subscription = new Subscription(afterRevision, listener);
        subscribe(prefix, subscription, false);
        return subscription;
    }

    private void subscribe(String prefix, Subscription subscription, boolean isAfterLogin) {
        upstreamsOf(prefix)
                .filter(upstream -> upstream.reached <= subscription.after)
                .max(Comparator.comparingLong(upstream -> upstream.reached))
                .orElseGet(() -> new Upstream(prefix, subscription.after, isAfterLogin).open())
                .add(subscription);
    }

    private Stream<Upstream> upstreamsOf(String prefix) {
        return upstreams.stream().filter(upstream -> upstream.prefix.equals(prefix) && !upstream.isOver);
    }

    private final class Subscription implements Store.Watch {
        private final Store.Listener listener;
        private long after;
        private @Nullable Upstream upstream;

        Subscription(long after, Store.Listener listener) {
            this.after = after;
            this.listener = listener;
        }

        @Override
        public long progress() {
            synchronized (EtcdWatches.this) {
                return upstream == null ? Store.NONE : upstream.progress();
            }
        }

        @Override
        public void close() {
            synchronized (EtcdWatches.this) {
                if (upstream != null && upstream.subscriptions.remove(this) && upstream.subscriptions.isEmpty()) {
                    upstream.close();
                }
            }
        }
    }

    private final class Upstream {
        private final String prefix;
        private final boolean isAfterLogin;
        private final List<Subscription> subscriptions = new ArrayList<>();
        private volatile boolean isOver;
        private @Nullable Watcher watcher;

        /** Every write up to this revision has been passed on. */
        private long reached;

        private long reported = Store.NONE;
        private long reportedAt;

        Upstream(String prefix, long afterRevision, boolean isAfterLogin) {
            this.prefix = prefix;
            this.reached = afterRevision;
            this.isAfterLogin = isAfterLogin;
        }

        Upstream open() {
            WatchOption option = WatchOption.builder()
                    .isPrefix(true)
                    .withRevision(reached + 1)
                    .withPrevKV(true)
                    // A member that is cut off from the others would otherwise just fall silent.
                    .withRequireLeader(true)
                    .build();
            watcher = etcd.client()
                    .getWatchClient()
                    .watch(ByteSequence.from(prefix, UTF_8), option, this::received, this::broke);
            upstreams.add(this);
            return this;
        }

        void add(Subscription subscription) {
            subscriptions.add(subscription);
            subscription.upstream = this;
        }

        long progress() {
            if (watcher != null && !isOver) {
                watcher.requestProgress();
            }
            return reached;
        }

        /** It gives the subscriptions that it had. */
        List<Subscription> close() {
            isOver = true;
            upstreams.remove(this);
            if (watcher != null) {
                watcher.close();
            }
            List<Subscription> left = List.copyOf(subscriptions);
            subscriptions.clear();
            return left;
        }

        private void received(WatchResponse response) {
            synchronized (EtcdWatches.this) {
                if (response.getEvents().isEmpty()) {
                    noteProgress(response.getHeader().getRevision());
                }
                for (WatchEvent event : response.getEvents()) {
                    if (!isOver) {
                        pass(event);
                    }
                }
                upstreamsOf(prefix)
                        .filter(other -> !isOver && other != this && other.reached == reached)
                        .findAny()
                        .ifPresent(other -> close().forEach(other::add));
            }
        }

        private void noteProgress(long revision) {
            if (!isOver && (reported == Store.NONE || System.nanoTime() - reportedAt > SETTLED.toNanos())) {
                reached = Math.max(reached, reported);
                reported = revision;
                reportedAt = System.nanoTime();
            }
        }

        private void pass(WatchEvent event) {
            KeyValue after = event.getKeyValue();
            boolean isDeletion = event.getEventType() == WatchEvent.EventType.DELETE;
            Store.Entry before =
                    event.getPrevKV().getModRevision() == Store.NONE ? null : EtcdStore.entry(event.getPrevKV());
            if (before == null && (isDeletion || after.getVersion() > 1)) {
                fail(new StoreException(Reason.REVISION_TOO_OLD, "too old resource version"));
                return;
            }
            reached = after.getModRevision();
            reported = Store.NONE;
            Store.Event change = new Store.Event(reached, before, isDeletion ? null : EtcdStore.entry(after));
            for (Subscription subscription : List.copyOf(subscriptions)) {
                if (subscription.after < reached) {
                    subscription.after = reached;
                    subscription.listener.changed(change);
                }
            }
        }

        /** jetcd calls this with a lock that opening a stream takes too. */
        private void broke(Throwable error) {
            isOver = true;
            StoreException cause = EtcdConnection.failure(error);
            // etcd sends all that a watch has missed in one message.
            StoreException told = cause.reason() == Reason.VALUE_TOO_LARGE
                    ? new StoreException(
                            Reason.REVISION_TOO_OLD, "too old resource version: too much was written since")
                    : cause;
            ForkJoinPool.commonPool().execute(() -> fail(told));
        }

        private void fail(StoreException cause) {
            // That is how etcd refuses a token that has expired. jetcd then logs in again for the next stream.
            boolean needsLogin = !isAfterLogin
                    && String.valueOf(cause.getMessage()).matches("(?s).*(permission denied|auth token).*");
            synchronized (EtcdWatches.this) {
                for (Subscription subscription : close()) {
                    boolean startsLater = cause.reason() == Reason.REVISION_TOO_OLD && subscription.after > reached;
                    subscription.after = Math.max(subscription.after, reached);
                    if (needsLogin || startsLater) {
                        subscribe(prefix, subscription, needsLogin);
                    } else {
                        subscription.listener.failed(cause);
                    }
                }
            }
        }
    }
}
