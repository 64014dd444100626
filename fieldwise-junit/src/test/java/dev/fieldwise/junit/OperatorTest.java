package dev.fieldwise.junit;

import static dev.fieldwise.junit.ApplyServerAssert.assertThatServer;
import static dev.fieldwise.junit.AssertionsTest.fails;
import static dev.fieldwise.junit.Manifests.map;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.ApplyServer;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.api.config.LeaderElectionConfigurationBuilder;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.api.reconciler.UpdateControl;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

/** One operator, with leader election, serves all tests. */
@WithApplyServer(crds = Gadget.class)
class OperatorTest {
    static KubernetesClient client;
    static ApplyServer server;
    static Operator operator;

    static final class Tinker implements Reconciler<Gadget> {
        @Override
        public UpdateControl<Gadget> reconcile(Gadget gadget, Context<Gadget> context) {
            String mode = gadget.getSpec().mode();
            if (mode.equals("broken")) {
                throw new IllegalStateException("broken");
            }
            var map = context.getClient().resource(map(gadget.getMetadata().getName(), "mode", mode));
            if (mode.equals("eager") || map.get() == null) {
                map.fieldManager("tinker").forceConflicts().serverSideApply();
            }
            return UpdateControl.noUpdate();
        }
    }

    @BeforeAll
    static void start() {
        operator = new Operator(settings -> settings.withKubernetesClient(client)
                .withLeaderElectionConfiguration(
                        LeaderElectionConfigurationBuilder.aLeaderElectionConfiguration("gadgets")
                                .withLeaseNamespace("default")
                                .withIdentity("test")
                                .withRetryPeriod(Duration.ofMillis(50))
                                .buildForTest(false)));
        operator.register(new Tinker());
        operator.start();
        assertThatServer(server).writesNothingOnSecondReconcile(operator, create("kept", "calm"));
    }

    @AfterAll
    static void stop() {
        operator.stop();
        fails(
                () -> assertThatServer(server).writesNothingOnSecondReconcile(operator, Gadget.of("kept", "")),
                "not running");
        assertThat(client.configMaps().withName("kept").get()).isNotNull();
    }

    @RepeatedTest(2)
    void theOperatorLeadsAndSeesWhatWasRestored() {
        assertThatServer(server).writesNothingOnSecondReconcile(operator, Gadget.of("kept", ""));
        assertThat(client.leases().withName("gadgets").get().getSpec().getHolderIdentity())
                .isEqualTo("test");

        Gadget eager = client.resource(Gadget.of("kept", "eager")).update();
        fails(
                () -> assertThatServer(server).writesNothingOnSecondReconcile(operator, eager),
                "PATCH of ConfigMap default/kept by \"tinker\", which changed nothing");
    }

    @Test
    void aReconcileThatFailsOrNeverHappensIsNotAQuietOne() {
        fails(
                () -> assertThatServer(server).writesNothingOnSecondReconcile(operator, create("bad", "broken")),
                "Gadget default/bad failed");
        fails(
                () -> assertThatServer(server).writesNothingOnSecondReconcile(operator, Gadget.of("none", "")),
                "has no Gadget");
        fails(
                () -> assertThatServer(server).writesNothingOnSecondReconcile(operator, map("kept", "a", "1")),
                "no reconciler for ConfigMap");
    }

    @Test
    void aQuietReconcileAcceptsAHandover() {
        client.resource(map("kept", "mode", "ours"))
                .fieldManager("user")
                .forceConflicts()
                .serverSideApply();

        fails(() -> assertThatServer(server).hasNoFightBetween("tinker", "user"), "no turn");
        assertThatServer(server)
                .writesNothingOnSecondReconcile(operator, Gadget.of("kept", ""))
                .hasNoFightBetween("tinker", "user");
    }

    private static Gadget create(String name, String mode) {
        return client.resource(Gadget.of(name, mode)).create();
    }
}
