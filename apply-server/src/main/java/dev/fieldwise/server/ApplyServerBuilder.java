package dev.fieldwise.server;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandlerBuilder;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.server.access.Authenticator;
import dev.fieldwise.server.access.Authorizer;
import dev.fieldwise.server.internal.auth.Tls;
import dev.fieldwise.server.internal.bootstrap.RbacFiles;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;

/** Sets an {@link ApplyServer} up. */
public final class ApplyServerBuilder {
    private final Settings settings = new Settings();

    ApplyServerBuilder() {}

    /** Sets where to listen. Any address but loopback needs {@link #secure}. */
    public ApplyServerBuilder address(InetAddress listenAt) {
        settings.address = listenAt;
        return this;
    }

    /** Sets the port. The default, 0, takes a free one. */
    public ApplyServerBuilder port(int number) {
        settings.port = number;
        return this;
    }

    /** Sets where the objects are kept. The server closes it when it stops, or fails to start. */
    public ApplyServerBuilder store(Store objects) {
        settings.store = () -> objects;
        return this;
    }

    /**
     * Sets the kinds that are served without a CRD. The default is Kubernetes' own.
     *
     * @throws IllegalArgumentException if OpenAPI documents were added from which nothing can be served
     */
    public ApplyServerBuilder schemas(Schemas kinds) {
        requireServable(kinds);
        settings.schemas = kinds;
        return this;
    }

    /**
     * Sets the release of Kubernetes to serve, from 1.32 to 1.37. The default is that of the {@link #schemas}.
     *
     * @throws IllegalArgumentException if it names no release
     */
    public ApplyServerBuilder kubernetesVersion(String release) {
        settings.kubernetesVersion = Schemas.kubernetes(release).requestedRelease();
        return this;
    }

    /** Serves only the kinds of {@link #crd} and {@link #schemas} that are not Kubernetes' own, and Namespaces if one of them is namespaced. */
    public ApplyServerBuilder onlyOwnKinds() {
        settings.servesOnlyOwnKinds = true;
        return this;
    }

    /** Takes the tokens of your own users, beside the server's. It needs TLS. */
    public ApplyServerBuilder authenticator(Authenticator users) {
        settings.authenticator = users;
        return this;
    }

    /** Sets what decides on each request before the server's roles do. */
    public ApplyServerBuilder authorizer(Authorizer access) {
        settings.authorizer = access;
        return this;
    }

    /**
     * Keeps the record that {@link ApplyServer#requests} and the assertions need, takes {@link ApplyServer#faults}, and lets clients change the CRDs,
     * which a reset brings back. The annotation and the extension do this by themselves. The record grows until the next reset.
     */
    public ApplyServerBuilder forTests() {
        settings.isForTests = true;
        return recordPermissions();
    }

    /** Notes what each service account needs, for {@link ApplyServer#accounts}. */
    public ApplyServerBuilder recordPermissions() {
        settings.recordsPermissions = true;
        return this;
    }

    /**
     * Adds the roles, bindings, service accounts and namespaces of a YAML or JSON file, which are there from the start and after each reset. Its other
     * objects are passed over.
     *
     * @throws UncheckedIOException if it cannot be read
     */
    public ApplyServerBuilder rbac(Path file) {
        read(file).forEach(this::rbac);
        return this;
    }

    /** The same for one document. */
    public ApplyServerBuilder rbac(JsonNode document) {
        if (RbacFiles.takes(document)) {
            settings.rbac.add(document.deepCopy());
        }
        return this;
    }

    /** Lets the server call webhooks whose URL has this host. By default it dials only loopback, and takes any other for down. */
    public ApplyServerBuilder webhookHost(String host) {
        settings.webhookHosts.add(host);
        return this;
    }

    /** Adds a CRD that is there from the start, and again after a reset. No client can change its spec or delete it, except {@link #forTests}. */
    public ApplyServerBuilder crd(JsonNode definition) {
        settings.crds.add(definition.deepCopy());
        return this;
    }

    /**
     * Adds the CRDs in a YAML or JSON file.
     *
     * @throws UncheckedIOException if it cannot be read
     */
    public ApplyServerBuilder crd(Path file) {
        read(file).forEach(this::crd);
        return this;
    }

    private static List<JsonNode> read(Path file) {
        try {
            return new ManifestReader(warning -> {})
                    .read(file).stream().map(Document::value).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds admission plugins, converters and defaulters. The consumer is called again for each new or changed CRD. */
    public ApplyServerBuilder hooks(Consumer<ApplyHandlerBuilder> more) {
        settings.hooks = settings.hooks.andThen(more);
        return this;
    }

    /**
     * Runs garbage collection by owner reference, releases the protection finalizers of claims and volumes, fills in aggregated roles, and keeps a
     * {@code default} service account in each namespace. Objects in the store whose owners are gone are then deleted.
     */
    public ApplyServerBuilder controllers() {
        settings.runsControllers = true;
        return this;
    }

    /** Runs the {@link #controllers}, and also marks Deployments, StatefulSets, DaemonSets and Jobs as rolled out, with no Pods. */
    public ApplyServerBuilder readyWorkloads() {
        return readyWorkloads(Duration.ZERO);
    }

    /** The same, once a workload's spec has stood for this long. Until then it shows as under way. */
    public ApplyServerBuilder readyWorkloads(Duration delay) {
        settings.workloadDelay = delay;
        return controllers();
    }

    /**
     * Serves plain HTTP on loopback, and asks for no token, so <b>every user and program of this machine may read and write
     * everything</b>. What a web page sends is refused. By default a server has TLS and a random token.
     */
    public ApplyServerBuilder plainHttp() {
        settings.isPlain = true;
        return this;
    }

    /**
     * Serves with this key and these bearer tokens, in place of those that each start makes up. Each token may do anything.
     *
     * @param chain the server's certificate first
     */
    public ApplyServerBuilder secure(PrivateKey key, List<X509Certificate> chain, List<String> bearerTokens) {
        if (chain.isEmpty() || bearerTokens.isEmpty() || bearerTokens.stream().anyMatch(String::isBlank)) {
            throw new IllegalArgumentException("a certificate and a token are required, and no token may be blank");
        }
        List<X509Certificate> certificates = List.copyOf(chain);
        settings.ownTls = () -> Tls.of(key, certificates);
        settings.ownTokens = List.copyOf(bearerTokens);
        return this;
    }

    /**
     * Starts a server, which is ready when this returns.
     *
     * @throws IllegalArgumentException if the address, {@link #secure} and {@link #plainHttp} do not fit together, or a CRD is refused
     * @throws dev.fieldwise.server.store.StoreException if the store cannot be reached
     * @throws IOException if it cannot listen
     */
    public ApplyServer start() throws IOException {
        Deque<Runnable> stops = new ConcurrentLinkedDeque<>();
        try {
            return new Assembly(settings, stops).start();
        } catch (IOException | RuntimeException e) {
            ApplyServer.runAll(stops);
            if (e instanceof ApiException refusal) {
                throw new IllegalArgumentException(refusal.getMessage(), refusal);
            }
            throw e;
        }
    }

    private static void requireServable(Schemas kinds) {
        List<Kind> added = kinds.addedKinds();
        if (added.isEmpty() && !kinds.addedDefinitions().isEmpty()) {
            throw new IllegalArgumentException(
                    "nothing can be served, since no schema has an x-kubernetes-group-version-kind. Tag one, or write a CRD. For resources that are no Kubernetes kinds, use a ResourceType in a server of your own");
        }
        if (!added.isEmpty() && added.stream().allMatch(kind -> kind.plural().isEmpty())) {
            throw new IllegalArgumentException(
                    "nothing can be served, since " + added.get(0)
                            + " has no path. Give the GET of one such object the x-kubernetes-group-version-kind of its schema");
        }
    }
}
