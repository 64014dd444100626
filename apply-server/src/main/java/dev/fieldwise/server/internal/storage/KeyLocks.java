package dev.fieldwise.server.internal.storage;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** Has this server's writers of one object take turns, so that only other servers can make one lose a race. */
public final class KeyLocks {
    private final Map<String, Turnstile> inUse = new ConcurrentHashMap<>();

    private record Turnstile(ReentrantLock lock, int users) {}

    /** Runs an attempt until it gives a result, which it does not if it has lost a race. */
    public <T> T untilDone(String key, Supplier<Optional<T>> attempt) {
        ReentrantLock lock = requireNonNull(inUse.compute(
                        key,
                        (same, old) -> old == null
                                ? new Turnstile(new ReentrantLock(true), 1)
                                : new Turnstile(old.lock, old.users + 1)))
                .lock;
        lock.lock();
        try {
            while (true) {
                Optional<T> result = attempt.get();
                if (result.isPresent()) {
                    return result.get();
                }
            }
        } finally {
            lock.unlock();
            inUse.computeIfPresent(key, (same, old) -> old.users == 1 ? null : new Turnstile(old.lock, old.users - 1));
        }
    }
}
