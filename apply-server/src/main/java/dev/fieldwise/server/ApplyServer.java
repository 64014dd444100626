package dev.fieldwise.server;

import dev.fieldwise.server.internal.api.Api;
import dev.fieldwise.server.internal.controllers.Controllers;
import dev.fieldwise.server.internal.harness.LateWrites;
import dev.fieldwise.server.store.Store;
import java.net.URI;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.util.component.LifeCycle;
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
    private final Server jetty;
    private final Api api;
    private final @Nullable Controllers controllers;
    private final LateWrites lateWrites;
    private final Store store;
    private final URI url;
    private final String kubeconfig;

    ApplyServer(
            Server jetty,
            Api api,
            @Nullable Controllers controllers,
            LateWrites lateWrites,
            Store store,
            URI url,
            String kubeconfig) {
        this.jetty = jetty;
        this.api = api;
        this.controllers = controllers;
        this.lateWrites = lateWrites;
        this.store = store;
        this.url = url;
        this.kubeconfig = kubeconfig;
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
        Controllers running = controllers;
        lateWrites.outlast(running == null ? api::reset : () -> running.pauseFor(api::reset));
    }

    /** Stops the server, and closes its store. */
    @Override
    public void close() {
        try {
            LifeCycle.stop(jetty);
        } finally {
            if (controllers != null) {
                controllers.close();
            }
            api.close();
            store.close();
        }
    }
}
