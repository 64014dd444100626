package dev.fieldwise.server;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.fieldwise.handler.Target;
import dev.fieldwise.server.internal.auth.Authentication;
import dev.fieldwise.server.internal.auth.Authorization;
import dev.fieldwise.server.internal.auth.ServerKubeconfig;
import dev.fieldwise.server.internal.auth.Tls;
import dev.fieldwise.server.internal.auth.TokenSigner;
import dev.fieldwise.server.internal.bootstrap.InitialObjects;
import dev.fieldwise.server.internal.bootstrap.RbacFiles;
import dev.fieldwise.server.internal.controllers.Controllers;
import dev.fieldwise.server.internal.events.EventExpiry;
import dev.fieldwise.server.internal.events.EventMigration;
import dev.fieldwise.server.internal.harness.Accounts;
import dev.fieldwise.server.internal.harness.Harness;
import dev.fieldwise.server.internal.harness.LateWrites;
import dev.fieldwise.server.internal.hooks.BuiltInHooks;
import dev.fieldwise.server.internal.hooks.ServiceAccountHooks;
import dev.fieldwise.server.internal.http.RequestObserver;
import dev.fieldwise.server.internal.http.Router;
import dev.fieldwise.server.internal.rbac.Roles;
import dev.fieldwise.server.internal.registry.Reads;
import dev.fieldwise.server.internal.registry.Registry;
import dev.fieldwise.server.internal.registry.Resources;
import dev.fieldwise.server.internal.storage.MirroredStore;
import dev.fieldwise.server.internal.webhooks.WebhookDialer;
import dev.fieldwise.server.store.Store;
import java.io.IOException;
import java.net.URI;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.jspecify.annotations.Nullable;

/** Starts the parts of one server. Each puts what stops it on top of the stops. */
record Assembly(Settings settings, Deque<Runnable> stops) {
    ApplyServer start() throws IOException {
        Store given = settings.store.get();
        Harness harness = settings.isForTests ? new Harness(given) : null;
        Store objects = harness == null ? given : harness.store();
        MirroredStore mirrored = new MirroredStore(objects);
        stops.push(mirrored::close);
        settings.requireSafe();
        CompletableFuture<Tls> tls = settings.isPlain ? null : tls();
        List<String> tokens = settings.isPlain || settings.ownTls != null
                ? settings.ownTokens
                : List.of(ServerKubeconfig.randomToken());
        Server jetty = new Server();
        SslContextFactory.Server ssl = new SslContextFactory.Server();
        ServerConnector connector = connector(jetty, settings.isPlain ? null : ssl);
        stops.push(connector::close);
        connector.open();
        URI url = url(connector.getLocalPort());
        Supplier<ServerKubeconfig> kubeconfig = () -> tls == null
                ? new ServerKubeconfig(url.toString(), "", "")
                : new ServerKubeconfig(url.toString(), tls.join().authorityData(), tokens.get(0));

        WebhookDialer dialer = new WebhookDialer(settings.webhookHosts);
        stops.push(dialer::close);
        Set<String> crdNames =
                settings.crds.stream().map(crd -> Target.of(crd).name()).collect(toSet());
        Resources resources = new Resources(
                mirrored,
                settings.kubernetesVersion == null
                        ? settings.schemas
                        : settings.schemas.withKubernetesRelease(settings.kubernetesVersion),
                settings.hooks,
                dialer,
                settings.servesOnlyOwnKinds ? crdNames : null);
        ServiceAccountHooks issuer = new ServiceAccountHooks(resources, new Reads(mirrored), new TokenSigner());
        Roles roles = new Roles(resources.view());
        Accounts accounts = new Accounts(roles, account -> {
            if (settings.isPlain) {
                throw new IllegalStateException(
                        "a service account needs TLS, since plain HTTP takes every client for the admin");
            }
            return kubeconfig.get().textFor(account.namespace(), issuer.lastingToken(account));
        });
        Authentication authentication = new Authentication(
                tokens, issuer::verify, requireNonNullElse(settings.authenticator, token -> Optional.empty()));
        Authorization authorization = new Authorization(
                settings.authorizer, roles, settings.recordsPermissions ? accounts : Authorization.Observer.NONE);
        Registry registry = Registry.of(mirrored, resources, authorization, settings.runsControllers);
        stops.push(registry.deletions()::close);
        resources.install(BuiltInHooks.of(
                registry, issuer, authentication, authorization, settings.isForTests ? Set.of() : crdNames));

        RbacFiles rbac = new RbacFiles(List.copyOf(settings.rbac));
        InitialObjects initial = new InitialObjects(registry, settings.crds, rbac);
        Controllers controllers = fill(registry, objects, initial);
        LateWrites lateWrites = new LateWrites(objects, requireNonNullElse(harness, RequestObserver.NONE));
        Router router = new Router(
                registry,
                authentication,
                authorization,
                controllers == null ? Map.of() : Map.of("controllers", controllers::requireHealthy),
                lateWrites);
        if (tls != null) {
            ssl.setSslContext(tls.join().context());
        }
        jetty.setHandler(router);
        jetty.setErrorHandler(router::handleError);
        stops.push(() -> LifeCycle.stop(jetty));
        LifeCycle.start(jetty);

        Runnable reset = () -> lateWrites.outlast(
                controllers == null
                        ? initial::reset
                        : () -> controllers.pauseFor(() -> {
                            controllers.plans().clear();
                            initial.reset();
                        }));
        ApplyServer server = new ApplyServer(
                url,
                kubeconfig.get().text(),
                new ApplyServer.Parts(controllers, dialer, settings.recordsPermissions ? accounts : null, rbac),
                harness == null ? reset : () -> harness.reset(reset),
                stops);
        if (harness != null) {
            stops.push(harness.attach(server, registry, controllers, lateWrites));
        }
        return server;
    }

    /** Brings the store up to date, and starts what keeps it so. */
    private @Nullable Controllers fill(Registry registry, Store objects, InitialObjects initial) {
        EventMigration.run(objects);
        registry.deletions().resume();
        initial.write();
        stops.push(new EventExpiry(
                objects,
                name -> registry.deletions().advance(registry.resources().namespace(name)))::close);
        if (!settings.runsControllers) {
            return null;
        }
        Controllers controllers = new Controllers(registry, settings.workloadDelay);
        stops.push(controllers::close);
        return controllers;
    }

    /** Making a key takes long in a cold JVM, so that runs beside the rest of the start. */
    private CompletableFuture<Tls> tls() {
        return settings.ownTls != null
                ? CompletableFuture.completedFuture(settings.ownTls.get())
                : CompletableFuture.supplyAsync(
                        () -> Tls.selfSigned(settings.address),
                        task -> new Thread(task, "fieldwise-certificate").start());
    }

    private ServerConnector connector(Server jetty, SslContextFactory.@Nullable Server ssl) {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        if (ssl != null) {
            // It is for the client to check the certificate against the name that it asked for.
            http.addCustomizer(new SecureRequestCustomizer(false));
        }
        ServerConnector connector = new ServerConnector(jetty, ssl, new HttpConnectionFactory(http));
        connector.setHost(settings.address.getHostAddress());
        connector.setPort(settings.port);
        jetty.addConnector(connector);
        return connector;
    }

    private URI url(int boundPort) {
        String host = settings.address.isAnyLocalAddress() ? "localhost" : settings.address.getHostAddress();
        return URI.create((settings.isPlain ? "http://" : "https://") + (host.contains(":") ? "[" + host + "]" : host)
                + ":" + boundPort);
    }
}
