package dev.fieldwise.server.testing;

import java.time.Duration;

/**
 * Steers the rollout of a workload, which need not exist yet. The last call holds for each new generation too, until a reset. When it returns, the
 * status shows it.
 */
public interface Workload {
    /** Keeps it from being ready, or a Job running. */
    void hold();

    /** Makes it ready after a while, counted from now and from each change to its spec. */
    void delay(Duration pause);

    /** Makes it ready at once, or completes a Job. */
    void release();

    /**
     * A Job fails, and a Deployment exceeds its deadline. Other kinds have no such condition, and stay unready.
     *
     * @throws IllegalStateException for a Job that has completed
     */
    void fail();
}
