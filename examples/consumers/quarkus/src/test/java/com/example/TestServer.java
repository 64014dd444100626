package com.example;

import dev.fieldwise.server.ApplyServer;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Starts a server before the application, and points Quarkus' client at it. */
public class TestServer implements QuarkusTestResourceLifecycleManager {
    private ApplyServer server;

    @Override
    public Map<String, String> start() {
        try {
            server = ApplyServer.builder().forTests().controllers().start();
            Path kubeconfig = Files.writeString(Files.createTempFile("kubeconfig", ".yaml"), server.kubeconfig());
            kubeconfig.toFile().deleteOnExit();
            return Map.of(
                    "quarkus.kubernetes-client.kubeconfig-file", kubeconfig.toString(),
                    "quarkus.kubernetes-client.api-server-url", server.url().toString(),
                    "quarkus.kubernetes-client.devservices.enabled", "false");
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
