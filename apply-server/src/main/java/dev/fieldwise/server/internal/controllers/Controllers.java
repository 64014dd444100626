package dev.fieldwise.server.internal.controllers;

import dev.fieldwise.server.internal.registry.Registry;
import java.time.Duration;

/** Runs controllers on a thread of their own. */
public final class Controllers implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final LocalClient client;
    private final boolean readiesWorkloads;
    private volatile Worker worker;

    /** It returns when they have dealt with what is there, or have been at it for long. */
    public Controllers(Registry registry, boolean readiesWorkloads) {
        this.client = new LocalClient(registry.store(), registry.resources(), registry.writes(), registry.deletions());
        this.readiesWorkloads = readiesWorkloads;
        this.worker = start();
    }

    /** Throws an {@link IllegalStateException} while something is wrong. */
    public void requireHealthy() {
        worker.requireHealthy();
    }

    public void awaitIdle() {
        if (!worker.awaitIdle(PATIENCE)) {
            throw new IllegalStateException(
                    "the controllers were stopped, or did not come to rest in " + PATIENCE.toSeconds() + " s");
        }
    }

    /** Runs an action that no controller must answer to. They then start afresh. */
    public synchronized void pauseFor(Runnable action) {
        worker.stop(PATIENCE);
        try {
            action.run();
        } finally {
            worker = start();
        }
    }

    @Override
    public synchronized void close() {
        worker.stop(PATIENCE);
    }

    private Worker start() {
        Worker started = new Worker(client, readiesWorkloads);
        started.awaitIdle(PATIENCE);
        return started;
    }
}
