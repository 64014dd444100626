package dev.fieldwise.server;

import dev.fieldwise.server.internal.api.Api;
import dev.fieldwise.server.store.Store;
import java.net.URI;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.util.component.LifeCycle;

/**
 * A running API server that kubectl and client libraries can apply to. It runs no controllers.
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
    private final Store store;
    private final URI url;
    private final String kubeconfig;

    ApplyServer(Server jetty, Api api, Store store, URI url, String kubeconfig) {
        this.jetty = jetty;
        this.api = api;
        this.store = store;
        this.url = url;
        this.kubeconfig = kubeconfig;
    }

    /** By default a server keeps its objects in memory, and listens on a free port of loopback. */
    public static ApplyServerBuilder builder() {
        return new ApplyServerBuilder();
    }

    /** Where the server listens, with the port that it took. */
    public URI url() {
        return url;
    }

    /** The text of a kubeconfig for this server. If it takes tokens, the first is in it. */
    public String kubeconfig() {
        return kubeconfig;
    }

    /** Deletes every object in the store, whatever finalizers it has, and creates the first namespaces and CRDs again. */
    public void reset() {
        api.reset();
    }

    /** Stops the server, and closes its store. */
    @Override
    public void close() {
        try {
            LifeCycle.stop(jetty);
        } finally {
            api.close();
            store.close();
        }
    }
}
