package dev.fieldwise.junit;

import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.ApplyServerBuilder;
import dev.fieldwise.server.internal.harness.Harness;
import dev.fieldwise.server.testing.Account;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.platform.commons.support.ReflectionSupport;

/** The server of a test class, with its clients. */
final class TestCluster implements AutoCloseable {
    private final ApplyServer server;
    private final Map<String, SharedClient> clientsByUser = new ConcurrentHashMap<>();
    private final Resets resets;

    private TestCluster(ApplyServer server, boolean resets) {
        this.server = server;
        this.resets = new Resets(resets, Harness.of(server)::checkpoint);
    }

    static TestCluster start(WithApplyServer settings, Class<?> testClass) {
        ApplyServerBuilder builder = ApplyServer.builder().forTests().controllers();
        Crds.of(settings, testClass).forEach(builder::crd);
        Stream.of(settings.rbac())
                .forEach(name -> TestFiles.read(name, "RBAC", testClass).forEach(builder::rbac));
        if (!settings.kubernetesVersion().isEmpty()) {
            builder.kubernetesVersion(settings.kubernetesVersion());
        }
        if (settings.readyWorkloads()) {
            builder.readyWorkloads();
        }
        for (Class<? extends Consumer<ApplyServerBuilder>> setUp : settings.setUp()) {
            ReflectionSupport.newInstance(setUp).accept(builder);
        }
        try {
            return new TestCluster(builder.start(), settings.reset());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ApplyServer server() {
        return server;
    }

    /** With no account, it is the admin's. */
    KubernetesClient client(@Nullable AsServiceAccount as) {
        if (as == null) {
            return clientsByUser
                    .computeIfAbsent("", admin -> new SharedClient(server.kubeconfig()))
                    .get();
        }
        String[] parts = as.value().split("/", 2);
        if (parts.length == 1 && !as.value().isEmpty()) {
            throw new ExtensionConfigurationException("@AsServiceAccount takes NAMESPACE/NAME");
        }
        Account account = parts.length == 1 ? server.account() : server.account(parts[0], parts[1]);
        return clientsByUser
                .computeIfAbsent(account.username(), name -> new SharedClient(account.kubeconfig()))
                .get();
    }

    Resets resets() {
        return resets;
    }

    @Override
    public void close() {
        try (server) {
            clientsByUser.values().forEach(SharedClient::close);
        }
    }
}
