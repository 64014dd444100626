package dev.fieldwise.server.internal.http;
import java.util.concurrent.Semaphore;

import dev.fieldwise.server.internal.api.ApiException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import dev.fieldwise.server.internal.api.Writes;

/** Bounds the bytes of the large bodies that are being worked on, so that a crowd of them cannot exhaust the heap. */
final class BodyBudget {
    /** A body of up to this size is not counted, so that leases and the like never queue behind an upload. */
    static final int SMALL = 16 << 10;

    /** Parsed, merged, stored and answered, a body takes many times its size. */
    private static final int HEAP_PER_BYTE = 64;

    /** The servers of one JVM share its heap. */
    static final BodyBudget OF_HEAP =
            new BodyBudget(Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE, Duration.ofSeconds(2));

    private final Semaphore free;
    private final Duration patience;

    /** There is always room for one body of the largest size. */
    BodyBudget(long bytes, Duration patience) {
        this.free = new Semaphore((int) Math.min(Math.max(bytes, Writes.LARGEST), Integer.MAX_VALUE), true);
        this.patience = patience;
    }

    /** Takes room, or throws a 429. The result gives it back. */
    Runnable reserve(int bytes) {
        try {
            if (free.tryAcquire(bytes, patience.toMillis(), TimeUnit.MILLISECONDS)) {
                return () -> free.release(bytes);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new ApiException(429, "too many large requests are in flight; try again later").retryAfter(1);
    }
}
