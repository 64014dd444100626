package dev.fieldwise.server.internal.http;

import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Bounds the bytes of lists and watches that wait for clients to read them. */
final class SendBudget {
    /** While others wait, a client has this long to read a piece. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** The servers of one JVM share its heap. */
    static final SendBudget OF_HEAP = new SendBudget();

    private final long size = Runtime.getRuntime().maxMemory() / 16;
    private final Set<Piece> oldestFirst = new LinkedHashSet<>();
    private long used;

    /** Two that wait at once differ in whom they disconnect. */
    private record Piece(long since, int bytes, Runnable disconnect) {}

    private SendBudget() {}

    /**
     * Waits for room, and makes it by disconnecting clients that have stopped reading. The result gives the room back.
     *
     * @param disconnect must not block
     */
    synchronized Runnable reserve(int bytes, Runnable disconnect) throws InterruptedException {
        while (used > size) {
            Piece oldest = oldestFirst.iterator().next();
            long left = oldest.since + PATIENCE.toNanos() - System.nanoTime();
            if (left > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            } else {
                release(oldest);
                oldest.disconnect.run();
            }
        }
        Piece piece = new Piece(System.nanoTime(), bytes, disconnect);
        oldestFirst.add(piece);
        used += bytes;
        return () -> release(piece);
    }

    private synchronized void release(Piece piece) {
        if (oldestFirst.remove(piece)) {
            used -= piece.bytes;
            notifyAll();
        }
    }
}
