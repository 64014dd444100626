package dev.fieldwise.server.internal.http;

import dev.fieldwise.server.internal.watch.WatchStream;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/** Ends a watch when its time is up. Before that it asks for a bookmark each minute, and for one just before the end. */
final class WatchTimer {
    private static final long LONGEST_SECONDS = 30 * 60;
    private static final long SECONDS_BETWEEN_BOOKMARKS = 60;
    private static final long SECONDS_AFTER_LAST_BOOKMARK = 2;

    private final Scheduler scheduler;
    private final WatchStream stream;
    private Scheduler.@Nullable Task next;
    private boolean isCancelled;

    WatchTimer(Scheduler scheduler, WatchStream stream) {
        this.scheduler = scheduler;
        this.stream = stream;
    }

    /** A timeout of 0 is none. */
    void start(long timeoutSeconds) {
        schedule(timeoutSeconds == 0 ? LONGEST_SECONDS : Math.min(timeoutSeconds, LONGEST_SECONDS));
    }

    synchronized void cancel() {
        isCancelled = true;
        if (next != null) {
            next.cancel();
        }
    }

    private synchronized void schedule(long secondsLeft) {
        if (isCancelled) {
            return;
        }
        if (secondsLeft <= SECONDS_AFTER_LAST_BOOKMARK) {
            next = scheduler.schedule(stream::end, secondsLeft, TimeUnit.SECONDS);
            return;
        }
        long pause = Math.min(SECONDS_BETWEEN_BOOKMARKS, secondsLeft - SECONDS_AFTER_LAST_BOOKMARK);
        next = scheduler.schedule(
                () -> {
                    stream.offerBookmark();
                    schedule(secondsLeft - pause);
                },
                pause,
                TimeUnit.SECONDS);
    }
}
