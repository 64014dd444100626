package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.readiness.Readiness;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(60)
class ReadyWorkloadsTest {
    private static final String APPS = "/apis/apps/v1/namespaces/default/";
    private static final String JOBS = "/apis/batch/v1/namespaces/default/jobs";
    private static final String PODS =
            "selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i}]}}";

    @RegisterExtension
    static final ApplyServerExtension SERVER =
            new ApplyServerExtension(ApplyServer.builder().readyWorkloads());

    private final Http http = new Http(SERVER);
    private final Family family = new Family(http);

    @Test
    void fabric8FindsThemReady() {
        family.create(APPS + "deployments", "spec: {replicas: 3, " + PODS + "},", "web");
        family.create(APPS + "statefulsets", "spec: {replicas: 2, " + PODS + "},", "db");
        family.create(APPS + "daemonsets", "spec: {" + PODS + "},", "agent");
        SERVER.awaitIdle();

        try (KubernetesClient client = new KubernetesClientBuilder()
                .withConfig(Config.fromKubeconfig(SERVER.kubeconfig().toFile()))
                .build()) {
            assertThat(client.apps().deployments().withName("web").isReady()).isTrue();
            assertThat(client.apps().statefulSets().withName("db").isReady()).isTrue();
            assertThat(client.apps().replicaSets().list().getItems())
                    .singleElement()
                    .matches(Readiness::isReplicaSetReady);
            assertThat(client.apps()
                            .daemonSets()
                            .withName("agent")
                            .get()
                            .getStatus()
                            .getNumberAvailable())
                    .isOne();
            assertThat(client.pods().list().getItems()).isEmpty();
        }
    }

    @Test
    void eachGenerationIsRolledOutOnce() {
        String web = APPS + "deployments/web";
        family.create(APPS + "deployments", "spec: {" + PODS + "},", "web");
        SERVER.awaitIdle();
        List<String> firstSets = http.get(APPS + "replicasets").names();

        patch(web + "/status", "{status: {readyReplicas: 0, availableReplicas: 0}}");
        assertThat(http.get(web).at("/status/readyReplicas")).isEmpty();

        patch(web, "{spec: {template: {metadata: {annotations: {restarted: now}}}}}");
        patch(web + "/scale", "{spec: {replicas: 4}}");
        assertThat(http.get(web).at("/status/readyReplicas")).isEqualTo("4");
        assertThat(http.get(APPS + "replicasets").names()).hasSize(1).isNotEqualTo(firstSets);
        assertThat(http.get(APPS + "replicasets").at("/items/0/status/readyReplicas"))
                .isEqualTo("4");
    }

    @Test
    void aJobCompletesOnceItIsNotSuspended() {
        family.create(
                JOBS,
                "spec: {suspend: true, completions: 3, completionMode: Indexed, template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}},",
                "j");
        SERVER.awaitIdle();
        assertThat(http.get(JOBS + "/j").at("/status/succeeded")).isEmpty();

        patch(JOBS + "/j", "{spec: {suspend: false}}");

        assertThat(http.get(JOBS + "/j").at("/status/completedIndexes")).isEqualTo("0-2");
        assertThat(http.get(JOBS + "/j").at("/status/conditions/1/type")).isEqualTo("Complete");
    }

    private void patch(String path, String patch) {
        http.send("PATCH", path, Http.MERGE, patch).at("");
        SERVER.awaitIdle();
    }
}
