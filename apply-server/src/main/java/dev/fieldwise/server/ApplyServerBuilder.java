package dev.fieldwise.server;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandlerBuilder;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.server.internal.api.Api;
import dev.fieldwise.server.internal.api.ApiException;
import dev.fieldwise.server.internal.controllers.Controllers;
import dev.fieldwise.server.internal.harness.Harness;
import dev.fieldwise.server.internal.http.Gate;
import dev.fieldwise.server.internal.http.Router;
import dev.fieldwise.server.internal.http.Tls;
import dev.fieldwise.server.internal.http.Witness;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.yaml.ManifestReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.jspecify.annotations.Nullable;

/** Sets an {@link ApplyServer} up. */
public final class ApplyServerBuilder {
    private final List<JsonNode> crds = new ArrayList<>();
    private InetAddress address = InetAddress.getLoopbackAddress();
    private int port;
    private Supplier<Store> store = Store::inMemory;
    private Schemas schemas = Schemas.kubernetes();
    private Consumer<ApplyHandlerBuilder> hooks = handler -> {};
    private @Nullable Tls tls;
    private List<String> tokens = List.of();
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

    /** Sets the kinds that are served without a CRD. The default is Kubernetes' own. */
    public ApplyServerBuilder schemas(Schemas kinds) {
        schemas = kinds;
        return this;
    }

    /** Adds a CRD that is there from the start, and again after a reset. */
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
     * Serves over TLS, and only to those who have one of the bearer tokens. Each may then do anything.
     *
     * @param chain the server's certificate first
     */
    public ApplyServerBuilder secure(PrivateKey key, List<X509Certificate> chain, List<String> bearerTokens) {
        if (chain.isEmpty() || bearerTokens.isEmpty() || bearerTokens.stream().anyMatch(String::isBlank)) {
            throw new IllegalArgumentException("a certificate and a token are required, and no token may be blank");
        }
        tls = new Tls(key, List.copyOf(chain));
        tokens = List.copyOf(bearerTokens);
        return this;
    }

    /**
     * Starts a server, which is ready when this returns.
     *
     * @throws IllegalArgumentException if it would be open to the network, or a CRD is refused
     * @throws dev.fieldwise.server.store.StoreException if the store cannot be reached
     * @throws IOException if it cannot listen
     */
    public ApplyServer start() throws IOException {
        Store objects = store.get();
        Server jetty = new Server();
        try {
            if (tls == null && !address.isLoopbackAddress()) {
                throw new IllegalArgumentException("any address but loopback requires TLS and bearer tokens");
            }
            ServerConnector connector = connector(jetty);
            connector.open();
            Api api = api(objects);
            jetty.setHandler(
                    new Router(api, new Gate(tokens), objects instanceof Harness harness ? harness : Witness.NONE));
            jetty.setErrorHandler(Router::handleError);
            LifeCycle.start(jetty);
            URI url = url(connector.getLocalPort());
            String kubeconfig = Kubeconfig.of(url, tls, tokens);
            Controllers controllers = runsControllers ? new Controllers(api.localClient(), readiesWorkloads) : null;
            if (objects instanceof Harness harness) {
                harness.attach(api, requireNonNull(controllers));
            }
            return new ApplyServer(jetty, api, controllers, objects, url, kubeconfig);
        } catch (GeneralSecurityException e) {
            abandon(jetty, objects);
            throw new IllegalArgumentException("the key or its certificates cannot be used: " + e.getMessage(), e);
        } catch (IOException | RuntimeException e) {
            abandon(jetty, objects);
            throw e;
        }
    }

    private Api api(Store objects) {
        try {
            return new Api(objects, schemas, hooks, List.copyOf(crds), runsControllers);
        } catch (ApiException refusal) {
            throw new IllegalArgumentException(refusal.getMessage(), refusal);
        }
    }

    private ServerConnector connector(Server jetty) throws GeneralSecurityException, IOException {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        if (tls != null) {
            // It is for the client to check the certificate against the name that it asked for.
            http.addCustomizer(new SecureRequestCustomizer(false));
        }
        ServerConnector connector =
                new ServerConnector(jetty, tls == null ? null : tls.contextFactory(), new HttpConnectionFactory(http));
        connector.setHost(address.getHostAddress());
        connector.setPort(port);
        jetty.addConnector(connector);
        return connector;
    }

    private URI url(int boundPort) {
        String host = address.isAnyLocalAddress() ? "localhost" : address.getHostAddress();
        return URI.create((tls == null ? "http://" : "https://") + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + boundPort);
    }

    private static void abandon(Server jetty, Store objects) {
        Stream.of(jetty.getConnectors()).forEach(connector -> ((ServerConnector) connector).close());
        LifeCycle.stop(jetty);
        objects.close();
    }
}
