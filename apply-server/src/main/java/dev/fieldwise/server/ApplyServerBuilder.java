package dev.fieldwise.server;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandlerBuilder;
import dev.fieldwise.handler.Target;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.server.access.Authenticator;
import dev.fieldwise.server.access.Authorizer;
import dev.fieldwise.server.internal.auth.Authentication;
import dev.fieldwise.server.internal.auth.Authorization;
import dev.fieldwise.server.internal.auth.ServerKubeconfig;
import dev.fieldwise.server.internal.auth.Tls;
import dev.fieldwise.server.internal.auth.TokenSigner;
import dev.fieldwise.server.internal.bootstrap.InitialObjects;
import dev.fieldwise.server.internal.controllers.Controllers;
import dev.fieldwise.server.internal.events.EventExpiry;
import dev.fieldwise.server.internal.events.EventMigration;
import dev.fieldwise.server.internal.harness.Harness;
import dev.fieldwise.server.internal.harness.LateWrites;
import dev.fieldwise.server.internal.hooks.BuiltInHooks;
import dev.fieldwise.server.internal.hooks.ServiceAccountHooks;
import dev.fieldwise.server.internal.http.RequestObserver;
import dev.fieldwise.server.internal.http.Router;
import dev.fieldwise.server.internal.registry.Registry;
import dev.fieldwise.server.internal.registry.Resources;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.storage.MirroredStore;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.yaml.ManifestReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.jspecify.annotations.Nullable;

/** Sets an {@link ApplyServer} up. */
public final class ApplyServerBuilder {
    private final List<JsonNode> crds = new ArrayList<>();
    private InetAddress address = InetAddress.getLoopbackAddress();
    private int port;
    private Supplier<Store> store = Store::inMemory;
    private Schemas schemas = Schemas.kubernetes();
    private @Nullable String kubernetesVersion;
    private Consumer<ApplyHandlerBuilder> hooks = handler -> {};
    private @Nullable Supplier<Tls> ownTls;
    private List<String> ownTokens = List.of();
    private @Nullable Authenticator authenticator;
    private Authorizer authorizer = (user, wanted) -> Authorizer.Decision.NO_OPINION;
    private boolean servesOnlyOwnKinds;
    private boolean locksCrds = true;
    private boolean isPlain;
    private boolean runsControllers;
    private boolean readiesWorkloads;

    ApplyServerBuilder() {}

    /** Sets where to listen. Any address but loopback needs {@link #secure}. */
    public ApplyServerBuilder address(InetAddress listenAt) {
        address = listenAt;
        return this;
    }

    /** Sets the port. The default, 0, takes a free one. */
    public ApplyServerBuilder port(int number) {
        port = number;
        return this;
    }

    /** Sets where the objects are kept. The server closes it when it stops, or fails to start. */
    public ApplyServerBuilder store(Store objects) {
        store = () -> objects;
        return this;
    }

    /**
     * Sets the kinds that are served without a CRD. The default is Kubernetes' own.
     *
     * @throws IllegalArgumentException if OpenAPI documents were added from which nothing can be served
     */
    public ApplyServerBuilder schemas(Schemas kinds) {
        requireServable(kinds);
        schemas = kinds;
        return this;
    }

    /**
     * Sets the release of Kubernetes to serve, from 1.32 to 1.37. The default is that of the {@link #schemas}.
     *
     * @throws IllegalArgumentException if it names no release
     */
    public ApplyServerBuilder kubernetesVersion(String release) {
        kubernetesVersion = Schemas.kubernetes(release).requestedRelease();
        return this;
    }

    /** Serves only the kinds of {@link #crd} and {@link #schemas} that are not Kubernetes' own, and Namespaces if one of them is namespaced. */
    public ApplyServerBuilder onlyOwnKinds() {
        servesOnlyOwnKinds = true;
        return this;
    }

    /** Takes the tokens of your own users, beside the server's. It needs TLS. */
    public ApplyServerBuilder authenticator(Authenticator users) {
        authenticator = users;
        return this;
    }

    /** Sets what decides on each request before the server's roles do. */
    public ApplyServerBuilder authorizer(Authorizer access) {
        authorizer = access;
        return this;
    }

    /** A test may do to the CRDs what it likes, since a reset brings them back. */
    ApplyServerBuilder forTests() {
        locksCrds = false;
        return this;
    }

    /** Adds a CRD that is there from the start, and again after a reset. No client can change its spec or delete it, except in a JUnit test. */
    public ApplyServerBuilder crd(JsonNode definition) {
        crds.add(definition.deepCopy());
        return this;
    }

    /**
     * Adds the CRDs in a YAML or JSON file.
     *
     * @throws UncheckedIOException if it cannot be read
     */
    public ApplyServerBuilder crd(Path file) {
        try {
            new ManifestReader(warning -> {}).read(file).forEach(document -> crd(document.value()));
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds admission plugins, converters and defaulters. The consumer is called again for each new or changed CRD. */
    public ApplyServerBuilder hooks(Consumer<ApplyHandlerBuilder> more) {
        hooks = hooks.andThen(more);
        return this;
    }

    /**
     * Runs garbage collection by owner reference, releases the protection finalizers of claims and volumes, and keeps a
     * {@code default} service account in each namespace. Objects in the store whose owners are gone are then deleted.
     */
    public ApplyServerBuilder controllers() {
        runsControllers = true;
        return this;
    }

    /** Runs the {@link #controllers}, and also marks Deployments, StatefulSets, DaemonSets and Jobs as rolled out, with no Pods. */
    public ApplyServerBuilder readyWorkloads() {
        readiesWorkloads = true;
        return controllers();
    }

    /**
     * Serves plain HTTP on loopback, and asks for no token, so <b>every user and program of this machine may read and write
     * everything</b>. What a web page sends is refused. By default a server has TLS and a random token.
     */
    public ApplyServerBuilder plainHttp() {
        isPlain = true;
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
        ownTls = () -> Tls.of(key, certificates);
        ownTokens = List.copyOf(bearerTokens);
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
            return start(store.get(), stops);
        } catch (IOException | RuntimeException e) {
            ApplyServer.runAll(stops);
            if (e instanceof ApiException refusal) {
                throw new IllegalArgumentException(refusal.getMessage(), refusal);
            }
            throw e;
        }
    }

    /** Each part that is started puts what stops it on top of the stops. */
    private ApplyServer start(Store objects, Deque<Runnable> stops) throws IOException {
        MirroredStore mirrored = new MirroredStore(objects);
        stops.push(mirrored::close);
        requireSafeSettings();
        CompletableFuture<Tls> tls = isPlain ? null : tls();
        List<String> tokens = isPlain || ownTls != null ? ownTokens : List.of(ServerKubeconfig.randomToken());
        Server jetty = new Server();
        SslContextFactory.Server ssl = new SslContextFactory.Server();
        ServerConnector connector = connector(jetty, isPlain ? null : ssl);
        stops.push(connector::close);
        connector.open();

        Schemas kinds = kubernetesVersion == null ? schemas : schemas.withKubernetesRelease(kubernetesVersion);
        Set<String> crdNames = crds.stream().map(crd -> Target.of(crd).name()).collect(toSet());
        Registry registry = Registry.of(
                mirrored, new Resources(mirrored, kinds, hooks, servesOnlyOwnKinds ? crdNames : null), runsControllers);
        stops.push(registry.deletions()::close);
        ServiceAccountHooks accounts =
                new ServiceAccountHooks(registry.resources(), registry.reads(), new TokenSigner());
        Authentication authentication = new Authentication(
                tokens, accounts::verify, requireNonNullElse(authenticator, token -> Optional.empty()));
        Authorization authorization = new Authorization(authorizer);
        registry.resources()
                .install(BuiltInHooks.of(
                        registry,
                        accounts,
                        authentication,
                        authorization,
                        locksCrds && !(objects instanceof Harness) ? crdNames : Set.of()));

        EventMigration.run(objects);
        registry.deletions().resume();
        InitialObjects initial = new InitialObjects(registry, crds);
        initial.write();
        stops.push(new EventExpiry(
                objects,
                name -> registry.deletions().advance(registry.resources().namespace(name)))::close);
        Controllers controllers = runsControllers ? new Controllers(registry, readiesWorkloads) : null;
        if (controllers != null) {
            stops.push(controllers::close);
        }
        LateWrites lateWrites =
                new LateWrites(objects, objects instanceof Harness harness ? harness : RequestObserver.NONE);
        if (objects instanceof Harness harness) {
            harness.attach(registry, requireNonNull(controllers), lateWrites);
        }

        URI url = url(connector.getLocalPort());
        ServerKubeconfig kubeconfig = new ServerKubeconfig(url.toString(), "", "");
        if (tls != null) {
            ssl.setSslContext(tls.join().context());
            kubeconfig = new ServerKubeconfig(url.toString(), tls.join().authorityData(), tokens.get(0));
        }
        Map<String, Runnable> healthChecks =
                controllers == null ? Map.of() : Map.of("controllers", controllers::requireHealthy);
        Router router = new Router(registry, authentication, authorization, healthChecks, lateWrites);
        jetty.setHandler(router);
        jetty.setErrorHandler(router::handleError);
        stops.push(() -> LifeCycle.stop(jetty));
        LifeCycle.start(jetty);
        Runnable reset = controllers == null ? initial::reset : () -> controllers.pauseFor(initial::reset);
        return new ApplyServer(url, kubeconfig.text(), controllers, () -> lateWrites.outlast(reset), stops);
    }

    private void requireSafeSettings() {
        if (ownTls != null && isPlain) {
            throw new IllegalArgumentException("plain HTTP takes no certificate and no tokens");
        }
        if (authenticator != null && isPlain) {
            throw new IllegalArgumentException(
                    "an authenticator needs TLS, since plain HTTP takes every client for the admin");
        }
        if (ownTls == null && !address.isLoopbackAddress()) {
            throw new IllegalArgumentException("any address but loopback requires TLS and bearer tokens of your own");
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

    /** Making a key takes long in a cold JVM, so that runs beside the rest of the start. */
    private CompletableFuture<Tls> tls() {
        return ownTls != null
                ? CompletableFuture.completedFuture(ownTls.get())
                : CompletableFuture.supplyAsync(
                        () -> Tls.selfSigned(address), task -> new Thread(task, "fieldwise-certificate").start());
    }

    private ServerConnector connector(Server jetty, SslContextFactory.@Nullable Server ssl) {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        if (ssl != null) {
            // It is for the client to check the certificate against the name that it asked for.
            http.addCustomizer(new SecureRequestCustomizer(false));
        }
        ServerConnector connector = new ServerConnector(jetty, ssl, new HttpConnectionFactory(http));
        connector.setHost(address.getHostAddress());
        connector.setPort(port);
        jetty.addConnector(connector);
        return connector;
    }

    private URI url(int boundPort) {
        String host = address.isAnyLocalAddress() ? "localhost" : address.getHostAddress();
        return URI.create(
                (isPlain ? "http://" : "https://") + (host.contains(":") ? "[" + host + "]" : host) + ":" + boundPort);
    }
}
