package dev.fieldwise.fabric8;

import static dev.fieldwise.fabric8.Cluster.CLIENT;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.ClusterView.Found;
import dev.fieldwise.server.ApplyServer;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class Fabric8ClusterViewTest {
    private final ClusterView view = Fabric8ClusterView.of(CLIENT);

    @Test
    void findsWhatIsThere() {
        Cluster.apply(
                Cluster.model("{apiVersion: v1, kind: ConfigMap, metadata: {name: seen, namespace: default}}"), "test");
        Target seen = new Target("v1", "ConfigMap", "default", "seen");

        assertThat(Target.of(((Found<JsonNode>) view.get("v1", "ConfigMap", "default", "seen")).value()))
                .isEqualTo(seen);
        assertThat(view.get("v1", "Namespace", "", "shop")).isInstanceOf(Found.class);
        assertThat(targets(view.list("v1", "ConfigMap", ""))).contains(seen);
        assertThat(targets(view.list("v1", "ConfigMap", "shop"))).doesNotContain(seen);
    }

    @Test
    void remembersAnAnswerForTenSeconds() {
        AtomicLong now = new AtomicLong();
        ClusterView timed = new Fabric8ClusterView(CLIENT, now::get);
        Target late = new Target("v1", "ConfigMap", "default", "late");
        timed.get("v1", "ConfigMap", "default", "late");
        timed.list("v1", "ConfigMap", "default");
        Cluster.apply(
                Cluster.model("{apiVersion: v1, kind: ConfigMap, metadata: {name: late, namespace: default}}"), "test");

        now.set(9_999_999_999L);
        assertThat(timed.get("v1", "ConfigMap", "default", "late")).isInstanceOf(ClusterView.Absent.class);
        assertThat(targets(timed.list("v1", "ConfigMap", "default"))).doesNotContain(late);
        now.incrementAndGet();
        assertThat(timed.get("v1", "ConfigMap", "default", "late")).isInstanceOf(Found.class);
        assertThat(targets(timed.list("v1", "ConfigMap", "default"))).contains(late);
    }

    @Test
    void aMissingObjectKindOrGroupIsAbsent() {
        assertThat(List.of(
                        view.get("v1", "Namespace", "", "none"),
                        view.list("v1", "Gadget", ""),
                        view.list("none.example.com/v1", "Gadget", "")))
                .hasOnlyElementsOfType(ClusterView.Absent.class);
    }

    @Test
    void whatCannotBeReadIsUnknown() throws Exception {
        Config config;
        try (ApplyServer stopped = ApplyServer.builder().start()) {
            config = Config.fromKubeconfig(stopped.kubeconfig());
        }
        config.setRequestRetryBackoffLimit(0);
        try (KubernetesClient client =
                new KubernetesClientBuilder().withConfig(config).build()) {
            assertThat(Fabric8ClusterView.of(client).get("v1", "Namespace", "", "shop"))
                    .isInstanceOf(ClusterView.Unknown.class);
        }
    }

    private static List<Target> targets(ClusterView.Lookup<List<JsonNode>> lookup) {
        return ((Found<List<JsonNode>>) lookup).value().stream().map(Target::of).toList();
    }
}
