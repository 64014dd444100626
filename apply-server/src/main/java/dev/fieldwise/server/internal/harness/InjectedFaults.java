package dev.fieldwise.server.internal.harness;

import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.watch.WatchStream;
import dev.fieldwise.server.store.StoreException;
import dev.fieldwise.server.testing.ClientRequest;
import dev.fieldwise.server.testing.Faults;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The faults that a test has asked for, and the watches that it can end. */
final class InjectedFaults implements Faults {
    private static final int GONE = 410;

    private final List<Failure> failures = new CopyOnWriteArrayList<>();
    private final List<Delay> delays = new CopyOnWriteArrayList<>();
    private final Queue<Watch> watches = new ConcurrentLinkedQueue<>();

    private record Failure(Predicate<ClientRequest> which, int status, AtomicInteger left) {}

    private record Delay(Predicate<ClientRequest> which, Duration pause, CountDownLatch cleared) {}

    private record Watch(ClientRequest request, WatchStream stream, Runnable hangUp) {
        void expire() {
            stream.failed(
                    new StoreException(StoreException.Reason.REVISION_TOO_OLD, "the test has expired this watch"));
        }

        void drop() {
            hangUp.run();
        }
    }

    @Override
    public void fail(Predicate<ClientRequest> which, int status, int times) {
        if (status < 400 || status > 599 || times < 1) {
            throw new IllegalArgumentException("a fault has a status from 400 to 599, and comes once at least");
        }
        failures.add(new Failure(which, status, new AtomicInteger(times)));
    }

    @Override
    public void delay(Predicate<ClientRequest> which, Duration pause) {
        delays.add(new Delay(which, pause, new CountDownLatch(1)));
    }

    @Override
    public int dropWatches(Predicate<ClientRequest> which) {
        return end(which, Watch::drop);
    }

    @Override
    public int expireWatches(Predicate<ClientRequest> which) {
        return end(which, Watch::expire);
    }

    @Override
    public void clear() {
        failures.clear();
        delays.forEach(delay -> delay.cleared.countDown());
        delays.clear();
    }

    /** Gives what brings back those that there are now. */
    Runnable checkpoint() {
        List<Runnable> all = Stream.<Runnable>concat(
                        failures.stream().filter(each -> each.left.get() > 0).map(each -> {
                            int left = each.left.get();
                            return () -> fail(each.which, each.status, left);
                        }),
                        delays.stream().map(each -> () -> delay(each.which, each.pause)))
                .toList();
        return () -> all.forEach(Runnable::run);
    }

    void strike(ClientRequest request) {
        try {
            for (Delay delay : delays) {
                boolean unused =
                        delay.which.test(request) && delay.cleared.await(delay.pause.toNanos(), TimeUnit.NANOSECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ApiException(503, "the server is stopping");
        }
        take(request, status -> status != GONE || !request.attributes().verb().equals("watch"))
                .ifPresent(status -> {
                    ApiException failure = new ApiException(status, "the test has asked for this failure");
                    throw status == 429
                            ? failure.retryAfter(1)
                            : status == 500 ? failure.because("InternalError") : failure;
                });
    }

    void opened(ClientRequest request, WatchStream stream, Runnable hangUp) {
        Watch watch = new Watch(request, stream, hangUp);
        watches.removeIf(each -> each.stream.isOver());
        take(request, status -> status == GONE).ifPresentOrElse(gone -> watch.expire(), () -> watches.add(watch));
    }

    private Optional<Integer> take(ClientRequest request, IntPredicate isDue) {
        for (Failure failure : failures) {
            if (isDue.test(failure.status)
                    && failure.which.test(request)
                    && failure.left.getAndUpdate(left -> Math.max(0, left - 1)) > 0) {
                return Optional.of(failure.status);
            }
        }
        return Optional.empty();
    }

    private int end(Predicate<ClientRequest> which, Consumer<Watch> how) {
        List<Watch> picked = watches.stream()
                .filter(each -> !each.stream.isOver() && which.test(each.request))
                .toList();
        watches.removeAll(picked);
        picked.forEach(how);
        return picked.size();
    }
}
