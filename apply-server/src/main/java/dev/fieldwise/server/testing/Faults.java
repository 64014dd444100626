package dev.fieldwise.server.testing;

import java.time.Duration;
import java.util.function.Predicate;

/** Makes the server misbehave, until {@link #clear} or a reset. Its own controllers are not affected. */
public interface Faults {
    /**
     * Answers the next such requests with an error, and changes nothing. As on a cluster, a 429 has {@code Retry-After}, and a watch gets a 410 as
     * an event.
     *
     * @param status from 400 to 599
     * @param times how many. Clients repeat a 429 or a 500 by themselves
     */
    void fail(Predicate<ClientRequest> which, int status, int times);

    /** Has each such request wait before it is carried out. */
    void delay(Predicate<ClientRequest> which, Duration pause);

    /** Cuts the connection of each such watch that is open, and tells how many there were. */
    int dropWatches(Predicate<ClientRequest> which);

    /** Ends each such watch that is open with a 410, so that its client must list again, and tells how many there were. */
    int expireWatches(Predicate<ClientRequest> which);

    /** Ends all failures and delays, and lets waiting requests go on. */
    void clear();
}
