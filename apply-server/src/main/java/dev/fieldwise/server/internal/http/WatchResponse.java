package dev.fieldwise.server.internal.http;

import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.Registry;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.watch.WatchStream;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/** Sends the events of a watch, in the body of an answer or over a WebSocket. */
abstract sealed class WatchResponse extends StreamedResponse implements WatchStream.Reader
        permits HttpWatch, WebSocketWatch {
    private static final long LONGEST_SECONDS = 30 * 60;
    private static final long SECONDS_BETWEEN_BOOKMARKS = 60;
    private static final long SECONDS_AFTER_LAST_BOOKMARK = 2;

    final ResponseFormat form;
    final WatchStream stream;
    final Scheduler scheduler;
    private final long timeoutSeconds;
    private final WatchStream.Start start;
    private Scheduler.@Nullable Task timer;
    private boolean isUnsubscribed;

    WatchResponse(Registry registry, Address collection, ApiRequest call, Response response, Callback done) {
        super(response, done);
        this.form = Negotiation.forObjects(call, collection);
        if (form.encoding() == Encoding.YAML) {
            throw new ApiException(406, "a watch is not served in YAML");
        }
        this.timeoutSeconds = call.number("timeoutSeconds");
        this.start = new ListOptions(call).forWatch();
        this.stream = new WatchStream(registry, collection, call.selector(collection), this);
        this.scheduler = response.getRequest().getComponents().getScheduler();
    }

    abstract void open();

    /** It comes before the headers are sent, so a client that has those misses no later write. */
    final void subscribe() {
        stream.start(start);
        schedule(timeoutSeconds == 0 ? LONGEST_SECONDS : Math.min(timeoutSeconds, LONGEST_SECONDS));
    }

    final void unsubscribe() {
        stream.close();
        synchronized (this) {
            isUnsubscribed = true;
            if (timer != null) {
                timer.cancel();
            }
        }
    }

    @Override
    final boolean isOver() {
        return stream.isOver();
    }

    /** Ends the watch when its time is up. Before that it asks for a bookmark each minute, and for one just before the end. */
    private synchronized void schedule(long secondsLeft) {
        if (isUnsubscribed) {
            return;
        }
        if (secondsLeft <= SECONDS_AFTER_LAST_BOOKMARK) {
            timer = scheduler.schedule(stream::end, secondsLeft, TimeUnit.SECONDS);
            return;
        }
        long pause = Math.min(SECONDS_BETWEEN_BOOKMARKS, secondsLeft - SECONDS_AFTER_LAST_BOOKMARK);
        timer = scheduler.schedule(
                () -> {
                    stream.offerBookmark();
                    schedule(secondsLeft - pause);
                },
                pause,
                TimeUnit.SECONDS);
    }
}
