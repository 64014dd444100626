package dev.fieldwise.example;

import static dev.fieldwise.junit.ApplyServerAssert.assertThatServer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fieldwise.fabric8.Fabric8Handler;
import dev.fieldwise.junit.AsServiceAccount;
import dev.fieldwise.junit.WithApplyServer;
import dev.fieldwise.server.ApplyServer;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.javaoperatorsdk.operator.Operator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

@WithApplyServer(crds = Greeting.class, rbac = "rbac.yaml")
class GreetingReconcilerTest {
    static KubernetesClient client;
    static Operator operator;

    @BeforeAll
    static void start(@AsServiceAccount KubernetesClient ofOperator) {
        operator = new Operator(settings -> settings.withKubernetesClient(ofOperator));
        operator.register(new GreetingReconciler());
        operator.start();
    }

    @AfterAll
    static void stop(ApplyServer server) {
        operator.stop();
        assertThatServer(server).hasLeastRoles();
    }

    @Test
    void greetsTheGuestsOfTwoTeams(ApplyServer server) {
        client.resource(greeting("Ada")).fieldManager("sales").serverSideApply();
        Greeting live = client.resource(greeting("Bob")).fieldManager("support").serverSideApply();

        assertThatServer(server).writesNothingOnSecondReconcile(operator, live).hasNoFightBetween("sales", "support");
        ConfigMap map = client.configMaps().withName("hello").get();
        assertThat(map.getData()).containsEntry("text", "Hello, Ada and Bob");
        assertThatServer(server).field(map, ".data.text").isOwnedOnlyBy("greetingreconciler");
        Greeting ofSales = Fabric8Handler.of(client).extract(live, "sales");
        assertThat(ofSales.getSpec().guests()).containsExactly(new Greeting.Guest("Ada"));
    }

    @Test
    void repairsItsOwnFieldAndLeavesOthersAlone(ApplyServer server) {
        Greeting live = client.resource(greeting("Eve")).create();
        assertThatServer(server).writesNothingOnSecondReconcile(operator, live);

        var map = client.configMaps().withName("hello");
        map.edit(it -> new ConfigMapBuilder(it)
                .addToData("text", "drifted")
                .addToData("note", "ours")
                .build());

        assertThatServer(server).writesNothingOnSecondReconcile(operator, live);
        assertThat(map.get().getData()).isEqualTo(Map.of("text", "Hello, Eve", "note", "ours"));
        assertThatServer(server).field(map.get(), ".data.note").isNotOwnedBy("greetingreconciler");
    }

    @Test
    void aGuestNeedsAName() {
        assertThatThrownBy(() -> client.resource(greeting("")).create()).hasMessageContaining("a guest needs a name");
    }

    private static Greeting greeting(String guest) {
        Greeting greeting = new Greeting();
        greeting.setMetadata(new ObjectMetaBuilder().withName("hello").build());
        greeting.setSpec(new Greeting.Spec(List.of(new Greeting.Guest(guest))));
        return greeting;
    }
}
