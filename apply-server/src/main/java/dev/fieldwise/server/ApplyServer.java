package dev.fieldwise.server;

import dev.fieldwise.server.internal.controllers.Controllers;
import java.net.URI;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A running API server that kubectl and client libraries can apply to. It runs controllers only if its builder asks for them.
 *
 * <pre>{@code
 * try (ApplyServer server = ApplyServer.builder().start()) {
 *     Config config = Config.fromKubeconfig(server.kubeconfig());
 * }
 * }</pre>
 */
public final class ApplyServer implements AutoCloseable {
    private final URI url;
    private final String kubeconfig;
    private final @Nullable Controllers controllers;
    private final Runnable reset;
    private final Deque<Runnable> stops;

    /** @param stops what closes each of its parts, in order */
    ApplyServer(URI url, String kubeconfig, @Nullable Controllers controllers, Runnable reset, Deque<Runnable> stops) {
        this.url = url;
        this.kubeconfig = kubeconfig;
        this.controllers = controllers;
        this.reset = reset;
        this.stops = stops;
    }

    /** By default a server keeps its objects in memory, and listens on a free port of loopback, with TLS and a random token. */
    public static ApplyServerBuilder builder() {
        return new ApplyServerBuilder();
    }

    /** Where the server listens, with the port that it took. A client also needs what is in the {@link #kubeconfig}. */
    public URI url() {
        return url;
    }

    /** The text of a kubeconfig for this server, with its certificate and its first token. Keep it out of logs. */
    public String kubeconfig() {
        return kubeconfig;
    }

    /**
     * Waits until the controllers have dealt with every write so far, and with all that followed from it. It does not wait for a
     * Pod's grace period, or for the retry of a write that was refused. Without controllers it returns at once.
     *
     * @throws IllegalStateException if that takes more than 30 s, or the server is closed
     */
    public void awaitIdle() {
        if (controllers != null) {
            controllers.awaitIdle();
        }
    }

    /**
     * Deletes every object in the store, whatever finalizers it has, and creates the first namespaces and CRDs again, with what the
     * controllers add to them. A CRD of the builder that nobody has changed stays, so that its watches go on. If a client has ever
     * watched, it also waits for the reconciles of the Java Operator SDK and the event handlers of fabric8 that run in this JVM, and
     * undoes what they write.
     *
     * @throws IllegalStateException if one of those is still running after 30 s
     */
    public void reset() {
        reset.run();
    }

    /** Stops the server, and closes its store. */
    @Override
    public void close() {
        runAll(stops);
    }

    /** A step that fails does not keep the others from running. */
    static void runAll(Deque<Runnable> steps) {
        Runnable step = steps.poll();
        if (step != null) {
            try {
                step.run();
            } finally {
                runAll(steps);
            }
        }
    }
}
