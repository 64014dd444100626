package com.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.testing.Requests;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Primary;

@SpringBootTest
class ApplicationTest {
    @SpringBootConfiguration
    static class Application {}

    @TestConfiguration
    static class TestServer {
        @Bean
        ApplyServer server() throws IOException {
            return ApplyServer.builder().forTests().controllers().start();
        }

        @Bean
        @Primary
        KubernetesClient testClient(ApplyServer server) {
            return new KubernetesClientBuilder()
                    .withConfig(Config.fromKubeconfig(server.kubeconfig()))
                    .build();
        }
    }

    @Test
    void theApplicationsClientGoesToTheTestServer(@Autowired KubernetesClient client, @Autowired ApplyServer server) {
        client.configMaps().list();

        assertThat(server.requests())
                .filteredOn(Requests.to("list", "configmaps"))
                .hasSize(1);
    }
}
