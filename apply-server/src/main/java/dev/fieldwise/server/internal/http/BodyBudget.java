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

    /** The servers of one JVM share its heap. There is always room for one body of the largest size. */
    static final int SIZE = (int) Math.min(
            Math.max(Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE, StoredObject.LARGEST), Integer.MAX_VALUE);

    private static final Semaphore FREE = new Semaphore(SIZE, true);

    private BodyBudget() {}

    /** Takes room, or throws a 429. The result gives it back. */
    static Runnable reserve(int bytes) {
        try {
            if (FREE.tryAcquire(bytes, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                return () -> FREE.release(bytes);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new ApiException(429, "too many large requests are in flight; try again later").retryAfter(1);
    }
}
