package dev.fieldwise.junit;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@WithApplyServer
class WatchesTest {
    /** Unless a watch is a WebSocket, fabric8 loses the event after one with such a character. */
    @Test
    @Timeout(30)
    void anInformerOutlivesTextThatIsNotAscii(KubernetesClient client) throws Exception {
        try (SharedIndexInformer<ConfigMap> informer = client.configMaps().inform()) {
            for (String name : List.of("a", "b")) {
                client.resource(new ConfigMapBuilder()
                                .withNewMetadata()
                                .withName(name)
                                .endMetadata()
                                .addToData("k", "é")
                                .build())
                        .create();
            }

            while (informer.getStore().list().size() < 2
                    && !informer.stopped().toCompletableFuture().isDone()) {
                Thread.sleep(10);
            }
            assertThat(informer.getStore().list()).hasSize(2);
        }
    }
}
