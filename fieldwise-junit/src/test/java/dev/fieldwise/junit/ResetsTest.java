package dev.fieldwise.junit;

import static dev.fieldwise.junit.Manifests.map;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.internal.harness.Harness;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

/** Every test does damage. What comes after it, be that a test or the end, checks that none is left. */
@WithApplyServer(
        crds = Gadget.class,
        crdFiles = {"nuts.yaml", "bolts.yaml", "../examples/widget-crd.yaml"},
        readyWorkloads = true)
class ResetsTest {
    static KubernetesClient client;
    static ApplyServer server;
    static List<HasMetadata> kept;
    static SharedIndexInformer<Gadget> informer;

    ResetsTest(KubernetesClient given) {
        given.resource(map("of-each-constructor", "a", "1")).create();
    }

    @BeforeAll
    static void create() {
        Gadget owner = client.resource(Gadget.of("owner", "first"))
                .fieldManager("setup")
                .serverSideApply();
        ConfigMap dependent = map("dependent", "a", "1");
        dependent.getMetadata().setNamespace("default");
        dependent.addOwnerReference(owner);
        List<HasMetadata> objects = List.of(
                dependent,
                Manifests.of("v1", "Namespace", "team", ""),
                Manifests.of("v1", "Pod", "pod", "spec: {nodeName: node-1, containers: [{name: app, image: web}]}"),
                Manifests.service("web", "10.96.0.50", 30050),
                Manifests.deployment("web", "replicas: 2"));
        objects.forEach(object -> client.resource(object).create());
        server.awaitIdle();
        HasMetadata crd = client.apiextensions()
                .v1()
                .customResourceDefinitions()
                .withName("gadgets.example.com")
                .get();
        kept = Stream.concat(objects.stream(), Stream.of(owner, crd))
                .map(ResetsTest::read)
                .toList();
        informer = client.resources(Gadget.class).inform();
    }

    @BeforeEach
    void allIsAsItWas() {
        nothingIsLeft();
    }

    @AfterAll
    static void nothingIsLeft() {
        server.awaitIdle();
        assertThat(kept.stream().map(ResetsTest::read).map(ResetsTest::text))
                .isEqualTo(kept.stream().map(ResetsTest::text).toList());
        assertThat(client.configMaps().withName("litter").get()).isNull();
        List<Gadget> gadgets = client.resources(Gadget.class).list().getItems();
        assertThat(gadgets).hasSize(1);
        List<String> truth = gadgets.stream().map(ResetsTest::text).toList();
        Supplier<List<String>> seen =
                () -> informer.getStore().list().stream().map(ResetsTest::text).toList();
        for (int tries = 0; tries < 3000 && !seen.get().equals(truth); tries++) {
            LockSupport.parkNanos(10_000_000);
        }
        assertThat(seen.get()).isEqualTo(truth);
    }

    @Test
    void changes() {
        client.resource(Gadget.of("owner", "second"))
                .fieldManager("test")
                .forceConflicts()
                .serverSideApply();
        client.resource(map("dependent", "b", "2")).serverSideApply();
        client.resource(Gadget.of("litter", "")).create();
        ConfigMap held = map("litter", "a", "1");
        held.addFinalizer("example.com/hold");
        client.resource(held).create();
        assertThat(client.apps()
                        .deployments()
                        .withName("web")
                        .scale(5)
                        .getSpec()
                        .getReplicas())
                .isEqualTo(5);
    }

    @Test
    void deletesACrdAndANamespace() {
        client.apiextensions()
                .v1()
                .customResourceDefinitions()
                .withName("gadgets.example.com")
                .delete();
        client.namespaces().withName("team").delete();
        server.awaitIdle();
        assertThat(client.configMaps().withName("dependent").get()).isNull();
    }

    @Test
    void replacesAnOwner() {
        client.resource(Gadget.of("owner", "")).delete();
        assertThat(client.resource(Gadget.of("owner", "first"))
                        .create()
                        .getMetadata()
                        .getGeneration())
                .isOne();
    }

    @RepeatedTest(2)
    void takesAnAddressAndAPortOnceTheyAreFree() {
        assertThatThrownBy(() -> client.resource(Manifests.service("other", "10.96.0.50", 30051))
                        .create())
                .hasMessageContaining("clusterIP");
        assertThatThrownBy(() -> client.resource(Manifests.service("other", "10.96.0.51", 30050))
                        .create())
                .hasMessageContaining("nodePort");
        client.services().withName("web").delete();
        client.resource(Manifests.service("other", "10.96.0.50", 30050)).create();
    }

    @Test
    void closesTheClientAndWipesTheServer() {
        client.close();
        assertThat(informer.isRunning()).isTrue();
        server.reset();
    }

    @Test
    void hasItsCrdsAndReadyWorkloads() {
        assertThat(client.apiextensions()
                        .v1()
                        .customResourceDefinitions()
                        .list()
                        .getItems())
                .extracting(crd -> crd.getSpec().getNames().getKind())
                .containsExactlyInAnyOrder("Gadget", "Nut", "Bolt", "Widget");
        assertThat(client.apps().deployments().withName("web").isReady()).isTrue();
    }

    @Test
    void theGracePeriodOfOneTestDoesNotEndInAnother() throws InterruptedException {
        Runnable reset = Harness.of(server).checkpoint();
        client.pods().withName("pod").withGracePeriod(1).delete();
        reset.run();
        Thread.sleep(2100);
        assertThat(client.pods().withName("pod").get()).isNotNull();
    }

    @Nested
    class Inner {
        @BeforeAll
        static void createMore(KubernetesClient client) {
            client.resource(map("inner", "a", "1")).create();
        }

        @RepeatedTest(2)
        void keepsWhatBothClassesCreated() {
            assertThat(client.configMaps().withName("inner").delete()).hasSize(1);
            assertThat(client.configMaps().withName("dependent").delete()).hasSize(1);
        }
    }

    @Nested
    class Sibling extends Inner {}

    private static HasMetadata read(HasMetadata object) {
        HasMetadata live = client.resource(object).require();
        live.getMetadata().setResourceVersion(null);
        return live;
    }

    private static String text(HasMetadata object) {
        return client.getKubernetesSerialization().asJson(object);
    }
}
