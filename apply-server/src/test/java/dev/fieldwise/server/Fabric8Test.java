package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class Fabric8Test {
    @RegisterExtension
    static final ApplyServerExtension SERVER = new ApplyServerExtension();

    private KubernetesClient client;

    @BeforeEach
    void connect() {
        client = new KubernetesClientBuilder()
                .withConfig(Config.fromKubeconfig(SERVER.kubeconfig().toFile()))
                .build();
        assertThat(client.configMaps().list().getItems())
                .as("left by another test")
                .isEmpty();
    }

    @AfterEach
    void disconnect() {
        client.close();
    }

    @Test
    void appliesConflictsForcesAndPrunes() {
        client.resource(map(Map.of("a", "1", "b", "1"))).fieldManager("one").serverSideApply();

        assertThatThrownBy(() -> client.resource(map(Map.of("a", "2")))
                        .fieldManager("two")
                        .serverSideApply())
                .isInstanceOfSatisfying(
                        KubernetesClientException.class,
                        conflict -> assertThat(conflict.getStatus().getMessage())
                                .isEqualTo("Apply failed with 1 conflict: conflict with \"one\": .data.a"));
        client.resource(map(Map.of("a", "2")))
                .fieldManager("two")
                .forceConflicts()
                .serverSideApply();
        assertThat(client.resource(map(Map.of()))
                        .fieldManager("one")
                        .serverSideApply()
                        .getData())
                .isEqualTo(Map.of("a", "2"));
        assertThat(client.getKubernetesVersion().getMinor()).isEqualTo("34");
    }

    @Test
    void anInformerSeesEveryChangeAndNoNoOp() throws InterruptedException {
        BlockingQueue<String> seen = new LinkedBlockingQueue<>();
        ResourceEventHandler<ConfigMap> handler = new ResourceEventHandler<>() {
            @Override
            public void onAdd(ConfigMap added) {
                seen.add("added " + added.getData());
            }

            @Override
            public void onUpdate(ConfigMap before, ConfigMap after) {
                seen.add("updated " + after.getData());
            }

            @Override
            public void onDelete(ConfigMap deleted, boolean isStale) {
                seen.add("deleted");
            }
        };
        try (SharedIndexInformer<ConfigMap> informer = client.configMaps().inform(handler)) {
            List.of("1", "1", "é")
                    .forEach(value -> client.resource(map(Map.of("a", value))).serverSideApply());
            client.resource(map(Map.of())).delete();

            for (String event : List.of("added {a=1}", "updated {a=é}", "deleted")) {
                assertThat(seen.poll(30, TimeUnit.SECONDS)).isEqualTo(event);
            }
            assertThat(informer.getStore().list()).isEmpty();
        }
    }

    private static ConfigMap map(Map<String, String> data) {
        return new ConfigMapBuilder()
                .withNewMetadata()
                .withName("settings")
                .endMetadata()
                .withData(data)
                .build();
    }
}
