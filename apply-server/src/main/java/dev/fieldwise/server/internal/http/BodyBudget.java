package dev.fieldwise.server.internal.http;

import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.storage.StoredObject;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Bounds the bytes of the large bodies that are being worked on, so that a crowd of them cannot exhaust the heap. */
final class BodyBudget {
    /** A body of up to this size is not counted, so that leases and the like never queue behind an upload. */
    static final int SMALL = 16 << 10;

    /** Parsed, merged, stored and answered, a body takes many times its size. */
    private static final int HEAP_PER_BYTE = 64;

    private static final int PATIENCE_SECONDS = 2;

    /** The servers of one JVM share its heap. */
    static final BodyBudget OF_HEAP = new BodyBudget(Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE);

    private final int size;
    private final Semaphore free;

    /** There is always room for one body of the largest size. */
    private BodyBudget(long bytes) {
        this.size = (int) Math.min(Math.max(bytes, StoredObject.LARGEST), Integer.MAX_VALUE);
        this.free = new Semaphore(size, true);
    }

    int size() {
        return size;
    }

    /** Takes room, or throws a 429. The result gives it back. */
    Runnable reserve(int bytes) {
        try {
            if (free.tryAcquire(bytes, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                return () -> free.release(bytes);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new ApiException(429, "too many large requests are in flight; try again later").retryAfter(1);
    }
}
