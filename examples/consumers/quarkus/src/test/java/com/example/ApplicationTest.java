package com.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.testing.Requests;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.quarkus.test.common.WithTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import org.junit.jupiter.api.Test;

@QuarkusTest
@WithTestResource(TestServer.class)
class ApplicationTest {
    @Inject
    KubernetesClient client;

    ApplyServer server;

    @Test
    void theApplicationsClientGoesToTheTestServer() {
        client.configMaps().list();

        assertThat(server.requests())
                .filteredOn(Requests.to("list", "configmaps"))
                .hasSize(1);
    }
}
