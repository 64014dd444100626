package dev.fieldwise.server.internal.controllers;

import static java.util.Objects.requireNonNullElse;

import dev.fieldwise.handler.Target;
import dev.fieldwise.server.internal.registry.Registry;
import dev.fieldwise.server.testing.Workload;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Runs controllers on a thread of their own. */
public final class Controllers implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final LocalClient client;
    private final boolean readiesWorkloads;
    private final WorkloadPlans plans;
    private volatile Worker worker;

    /** It returns when they have dealt with what is there, or have been at it for long. With no delay for workloads, it leaves those alone. */
    public Controllers(Registry registry, @Nullable Duration workloadDelay) {
        this.client = new LocalClient(registry.store(), registry.resources(), registry.writes(), registry.deletions());
        this.readiesWorkloads = workloadDelay != null;
        this.plans = new WorkloadPlans(requireNonNullElse(workloadDelay, Duration.ZERO));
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

    public WorkloadPlans plans() {
        return plans;
    }

    public Optional<Workload> workload(String kind, String namespace, String name) {
        BooleanSupplier hasCompleted = () -> kind.equals("Job")
                && client.get(client.at("batch/v1", "jobs", namespace, name).key())
                        .filter(job -> job.object().at("/status/completionTime").isTextual())
                        .isPresent();
        return readiesWorkloads
                ? Optional.of(plans.of(new Target("", kind, namespace, name), hasCompleted, this::pauseFor))
                : Optional.empty();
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
        Worker started = new Worker(client, readiesWorkloads ? plans : null);
        started.awaitIdle(PATIENCE);
        return started;
    }
}
