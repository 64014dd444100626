package dev.fieldwise.server.internal.harness;

import dev.fieldwise.server.internal.registry.Writes;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Finds the operators of this JVM at work. Nothing tells a server of them, and a reconcile may send nothing for long, so it reads stacks. */
final class OperatorThreads {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofMillis(2);

    /** Several for each thread that an event passes on its way to a write. They are counted, so a busy machine gets more time. */
    private static final int LOOKS = 20;

    /** A thread is in one of these classes only while it handles a watch's event, reconciles, or stores a write. */
    private static final List<String> AT_WORK = List.of(
            "io.fabric8.kubernetes.client.dsl.internal.AbstractWatchManager",
            "io.fabric8.kubernetes.client.informers.impl.cache.",
            "io.javaoperatorsdk.operator.processing.event.EventProcessor",
            Writes.class.getName());

    /** A thread that is stuck fails one test, and not every later one of the JVM. */
    private static final Set<Thread> STUCK =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private OperatorThreads() {}

    /** Waits for the work that is under way, and for what that sets off. An operator that starts ever more does not hold it up. */
    static void awaitPresentWork() {
        for (int look = 0; look < LOOKS; look++) {
            LockSupport.parkNanos(POLL.toNanos());
            Thread.getAllStackTraces().forEach((thread, stack) -> {
                if (!isAtWork(stack)) {
                    STUCK.remove(thread);
                } else if (!thread.equals(Thread.currentThread()) && !STUCK.contains(thread)) {
                    await(thread);
                }
            });
        }
    }

    private static void await(Thread thread) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (StackTraceElement[] stack = thread.getStackTrace(); isAtWork(stack); stack = thread.getStackTrace()) {
            if (System.nanoTime() - deadline > 0) {
                STUCK.add(thread);
                Throwable place = new Throwable("the stack of " + thread.getName());
                place.setStackTrace(stack);
                throw new IllegalStateException(
                        "a reconcile or an event handler is still running " + PATIENCE.toSeconds()
                                + " s after the reset, and could write into the next test",
                        place);
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    private static boolean isAtWork(StackTraceElement[] stack) {
        return Stream.of(stack).anyMatch(frame -> AT_WORK.stream().anyMatch(frame.getClassName()::startsWith));
    }
}
