package dev.fieldwise.junit;

import static dev.fieldwise.junit.Manifests.map;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fieldwise.fabric8.Fabric8Schemas;
import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.ApplyServerExtension;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.api.reconciler.UpdateControl;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** One test ends in the middle of a reconcile, and the next must see nothing of it. */
class LateWritesTest {
    @Nested
    @WithApplyServer(crds = Gadget.class)
    class WithTheAnnotation extends Scenario {
        @BeforeAll
        void start(KubernetesClient injected) {
            startOperator(injected);
        }
    }

    @Nested
    class WithTheExtension extends Scenario {
        @RegisterExtension
        static final ApplyServerExtension SERVER =
                new ApplyServerExtension(ApplyServer.builder().crd(Fabric8Schemas.crd(Gadget.class)));

        private String crdUid;

        @BeforeAll
        void start() {
            startOperator(new KubernetesClientBuilder()
                    .withConfig(Config.fromKubeconfig(SERVER.kubeconfig().toFile()))
                    .build());
            crdUid = crdUid();
        }

        /** A new CRD would end the operator's watch, and the next one would replay the events of an earlier test. */
        @Test
        void theCrdOutlivesAReset() {
            assertThat(crdUid()).isEqualTo(crdUid);
        }

        private String crdUid() {
            return client.apiextensions()
                    .v1()
                    .customResourceDefinitions()
                    .list()
                    .getItems()
                    .get(0)
                    .getMetadata()
                    .getUid();
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    @TestMethodOrder(MethodOrderer.OrderAnnotation.class)
    abstract static class Scenario {
        private final SlowReconciler reconciler = new SlowReconciler();
        private Operator operator;
        private Gadget ofTheFirstTest;
        KubernetesClient client;

        void startOperator(KubernetesClient given) {
            client = given;
            operator = new Operator(settings -> settings.withKubernetesClient(given));
            operator.register(reconciler);
            operator.start();
        }

        @AfterAll
        void stop() {
            operator.stop();
        }

        @Test
        @Order(1)
        void oneTestEndsDuringAReconcile() throws Exception {
            ofTheFirstTest = client.resource(Gadget.of("first", "slow")).create();
            reconciler.begun.get(30, SECONDS);
        }

        @Test
        @Order(2)
        void theNextSeesNothingOfIt() throws Exception {
            reconciler.mayWrite.complete(null);
            reconciler.written.get(30, SECONDS);

            assertThat(client.configMaps().list().getItems()).isEmpty();
        }

        /** As an operator in another process would send it. */
        @Test
        @Order(3)
        void aDependentOfAnEarlierTestsObjectIsRefused() {
            ConfigMap late = map("late", "a", "1");
            late.getMetadata().setNamespace("default");
            late.addOwnerReference(ofTheFirstTest);

            assertThatThrownBy(() -> client.resource(late).create()).hasMessageContaining("a reset removed");
        }
    }

    /** It writes once the next test has begun, unless that is kept waiting for it. */
    static final class SlowReconciler implements Reconciler<Gadget> {
        final CompletableFuture<Void> begun = new CompletableFuture<>();
        final CompletableFuture<Void> mayWrite = new CompletableFuture<>();
        final CompletableFuture<Void> written = new CompletableFuture<>();

        @Override
        public UpdateControl<Gadget> reconcile(Gadget gadget, Context<Gadget> context) {
            begun.complete(null);
            mayWrite.completeOnTimeout(null, 700, MILLISECONDS).join();
            context.getClient().resource(map("late", "a", "1")).serverSideApply();
            written.complete(null);
            return UpdateControl.noUpdate();
        }
    }
}
