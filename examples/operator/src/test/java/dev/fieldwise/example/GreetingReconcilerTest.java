package dev.fieldwise.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.handler.AdmissionPlugin;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.ApplyServerExtension;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.api.config.LeaderElectionConfigurationBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class GreetingReconcilerTest {
    /** The managers of all writes but the leader's renewals, also of those that change nothing. */
    private final BlockingQueue<String> writers = new LinkedBlockingQueue<>();

    @RegisterExtension
    final ApplyServerExtension server = new ApplyServerExtension(ApplyServer.builder()
            .crd(Path.of("src/main/resources/greetings.yaml"))
            .hooks(handler -> handler.admission(new AdmissionPlugin.Validating() {
                @Override
                public String name() {
                    return "counter";
                }

                @Override
                public List<Problem> validate(Review review) {
                    if (!review.object().path("kind").asText().equals("Lease")) {
                        writers.add(review.manager());
                    }
                    return List.of();
                }
            })));

    @Test
    void reconcilesAndThenStopsWriting() throws InterruptedException {
        try (KubernetesClient client = new KubernetesClientBuilder()
                .withConfig(Config.fromKubeconfig(server.kubeconfig().toFile()))
                .build()) {
            Operator operator = new Operator(settings -> settings.withKubernetesClient(client)
                    .withCloseClientOnStop(false)
                    .withLeaderElectionConfiguration(
                            LeaderElectionConfigurationBuilder.aLeaderElectionConfiguration("greetings")
                                    .withLeaseNamespace("default")
                                    .withIdentity("test")
                                    .buildForTest(false)));
            operator.register(new GreetingReconciler());
            operator.start();
            try {
                Greeting greeting = new Greeting();
                greeting.setMetadata(new ObjectMetaBuilder().withName("hello").build());
                greeting.setSpec(new Greeting.Spec("world"));
                client.resource(greeting).serverSideApply();
                client.resource(greeting)
                        .waitUntilCondition(
                                live -> new Greeting.Status(1).equals(live.getStatus()), 30, TimeUnit.SECONDS);

                Resource<ConfigMap> map = client.configMaps().withName("hello");
                map.edit(live ->
                        new ConfigMapBuilder(live).addToData("text", "drifted").build());
                map.waitUntilCondition(live -> live.getData().get("text").equals("Hello, world"), 30, TimeUnit.SECONDS);
                assertThat(writers).contains("greetingreconciler");
                assertThat(client.leases().withName("greetings").get().getSpec().getHolderIdentity())
                        .isEqualTo("test");

                // Another manager's field wakes the reconciler, and gives it nothing to write.
                map.edit(live ->
                        new ConfigMapBuilder(live).addToData("note", "ours").build());
                writers.clear();
                assertThat(writers.poll(2, TimeUnit.SECONDS)).isNull();
                assertThat(map.get().getData()).isEqualTo(Map.of("text", "Hello, world", "note", "ours"));
            } finally {
                operator.stop();
            }
        }
    }
}
