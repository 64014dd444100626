package dev.fieldwise.server;

import dev.fieldwise.model.internal.formats.ServiceAccount;
import dev.fieldwise.server.internal.bootstrap.RbacFiles;
import dev.fieldwise.server.internal.controllers.Controllers;
import dev.fieldwise.server.internal.harness.Accounts;
import dev.fieldwise.server.internal.harness.Harness;
import dev.fieldwise.server.internal.webhooks.WebhookDialer;
import dev.fieldwise.server.testing.Account;
import dev.fieldwise.server.testing.ClientRequest;
import dev.fieldwise.server.testing.Faults;
import dev.fieldwise.server.testing.Workload;
import java.net.URI;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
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
    private final Parts parts;
    private final Runnable reset;
    private final Deque<Runnable> stops;

    record Parts(
            @Nullable Controllers controllers,
            WebhookDialer dialer,
            @Nullable Accounts accounts,
            RbacFiles rbac) {}

    /** @param stops what closes each of its parts, in order */
    ApplyServer(URI url, String kubeconfig, Parts parts, Runnable reset, Deque<Runnable> stops) {
        this.url = url;
        this.kubeconfig = kubeconfig;
        this.parts = parts;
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
        if (parts.controllers != null) {
            parts.controllers.awaitIdle();
        }
    }

    /** Calls the webhooks of a Service at this port of loopback, over TLS. Their certificate must name the Service, as in a cluster, or 127.0.0.1. */
    public void routeService(String namespace, String name, int port) {
        routeService(namespace, name, URI.create("https://127.0.0.1:" + port));
    }

    /**
     * Calls them at the host and the port of a URL, which may be plain {@code http}. A route outlasts resets.
     *
     * @throws IllegalArgumentException if it is no http or https URL
     */
    public void routeService(String namespace, String name, URI to) {
        parts.dialer.route(namespace, name, to);
    }

    /** The requests of clients since the last reset, oldest first. It needs {@link ApplyServerBuilder#forTests}. */
    public List<ClientRequest> requests() {
        return Harness.of(this).requests();
    }

    /** It needs {@link ApplyServerBuilder#forTests}. */
    public Faults faults() {
        return Harness.of(this).faults();
    }

    /**
     * It needs {@link ApplyServerBuilder#readyWorkloads}.
     *
     * @param kind {@code Deployment}, {@code StatefulSet}, {@code DaemonSet}, {@code ReplicaSet} or {@code Job}
     * @param name {@code *} stands for all of that kind in the namespace
     */
    public Workload workload(String kind, String namespace, String name) {
        return Optional.ofNullable(parts.controllers)
                .flatMap(controllers -> controllers.workload(kind, namespace, name))
                .orElseThrow(() -> new IllegalStateException("only a server with readyWorkloads steers workloads"));
    }

    /**
     * The one service account that the bindings of the {@link ApplyServerBuilder#rbac} files name.
     *
     * @throws IllegalStateException if they name none, or several
     */
    public Account account() {
        List<ServiceAccount> bound = parts.rbac.accounts();
        if (bound.size() != 1) {
            throw new IllegalStateException(
                    "the RBAC files must bind one service account, or you must name one. They bind "
                            + bound.stream()
                                    .map(each -> each.namespace() + "/" + each.name())
                                    .toList());
        }
        return account(bound.get(0).namespace(), bound.get(0).name());
    }

    /** Any service account. It needs {@link ApplyServerBuilder#forTests} or {@link ApplyServerBuilder#recordPermissions}. */
    public Account account(String namespace, String name) {
        return recorded().named(namespace, name);
    }

    /** Those that have made a request, or that you have asked for. */
    public List<Account> accounts() {
        return recorded().all();
    }

    private Accounts recorded() {
        return Optional.ofNullable(parts.accounts)
                .orElseThrow(() -> new IllegalStateException(
                        "only a server with forTests() or recordPermissions() follows service accounts"));
    }

    /**
     * Deletes every object in the store, whatever finalizers it has, and creates the first namespaces and CRDs again, with what the
     * controllers add to them. A CRD or a role of the start that nobody has changed stays, so that its watches go on. If a client has ever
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
