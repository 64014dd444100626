package dev.fieldwise.server;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandlerBuilder;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.server.access.Authenticator;
import dev.fieldwise.server.access.Authorizer;
import dev.fieldwise.server.internal.auth.Tls;
import dev.fieldwise.server.store.Store;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a builder has been told. */
final class Settings {
    final List<JsonNode> crds = new ArrayList<>();
    final List<JsonNode> rbac = new ArrayList<>();
    final Set<String> webhookHosts = new HashSet<>();
    InetAddress address = InetAddress.getLoopbackAddress();
    int port;
    Supplier<Store> store = Store::inMemory;
    Schemas schemas = Schemas.kubernetes();

    @Nullable
    String kubernetesVersion;

    Consumer<ApplyHandlerBuilder> hooks = handler -> {};

    @Nullable
    Supplier<Tls> ownTls;

    List<String> ownTokens = List.of();

    @Nullable
    Authenticator authenticator;

    Authorizer authorizer = (user, wanted) -> Authorizer.Decision.NO_OPINION;
    boolean servesOnlyOwnKinds;
    boolean isForTests;
    boolean recordsPermissions;
    boolean isPlain;
    boolean runsControllers;

    @Nullable
    Duration workloadDelay;

    void requireSafe() {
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
}
