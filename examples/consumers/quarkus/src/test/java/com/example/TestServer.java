package com.example;

import dev.fieldwise.server.ApplyServer;
import io.fabric8.kubernetes.client.Config;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;

/** Starts a server before the application, and points Quarkus' client at it. */
public class TestServer implements QuarkusTestResourceLifecycleManager {
    private ApplyServer server;

    @Override
    public Map<String, String> start() {
        try {
            server = ApplyServer.builder().forTests().controllers().start();
            Config config = Config.fromKubeconfig(server.kubeconfig());
            // Quarkus lays these over what your own kubeconfig says.
            return Map.of(
                    "quarkus.kubernetes-client.api-server-url", config.getMasterUrl(),
                    "quarkus.kubernetes-client.ca-cert-data", config.getCaCertData(),
                    "quarkus.kubernetes-client.token", config.getAutoOAuthToken(),
                    "quarkus.kubernetes-client.namespace", config.getNamespace());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void inject(TestInjector fields) {
        fields.injectIntoFields(server, new TestInjector.MatchesType(ApplyServer.class));
    }

    @Override
    public void stop() {
        server.close();
    }
}
