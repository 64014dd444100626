package dev.fieldwise.junit;

import static dev.fieldwise.junit.ApplyServerAssert.assertThatServer;
import static dev.fieldwise.junit.Manifests.deployment;
import static dev.fieldwise.junit.Manifests.map;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fieldwise.server.ApplyServer;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.authorization.v1.SelfSubjectAccessReviewBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

@WithApplyServer(readyWorkloads = true)
class AssertionsTest {
    private static final String APP = ".spec.template.spec.containers[name=\"app\"]";

    KubernetesClient client;
    ApplyServer server;

    @Test
    void ownersAreThoseOfTheFieldOfAllInItAndOfAnAtomicValueAroundIt() {
        HasMetadata web = apply("a", deployment("web", "replicas: 1"));
        apply("b", deployment("web", ""));

        assertThatServer(server).field(web, ".spec.replicas").isOwnedOnlyBy("a").isNotOwnedBy("b");
        for (String path : List.of(
                ".spec",
                APP + ".args[0]",
                APP + ".ports[containerPort=80]",
                "spec.template.spec.containers[0].image")) {
            assertThatServer(server).field(web, path).isOwnedBy("b").isOwnedOnlyBy("b", "a");
            fails(() -> assertThatServer(server).field(web, path).isNotOwnedBy("b"), "not to be owned by \"b\"");
        }
        fails(
                () -> assertThatServer(server).field(web, ".spec.replicas").isOwnedBy("b"),
                ".spec.replicas of Deployment default/web",
                "it is owned by \"a\"");
        fails(() -> assertThatServer(server).field(web, APP).isOwnedOnlyBy("a"), "\"a\", \"b\"");
        fails(() -> assertThatServer(server).field(web, ".spec.replicas").isOwnedOnlyBy("a", "b"), "only by");
        fails(
                () -> assertThatServer(server)
                        .as("100%%")
                        .field(web, APP + ".imagePullPolicy")
                        .isOwnedBy("a"),
                "[100%",
                "nobody");
    }

    @Test
    void noClaimOfOwnershipHoldsForWantOfFacts() {
        HasMetadata web = apply("a", deployment("web", ""));

        fails(() -> assertThatServer(server).field(web, ".spec.replcas"), "has no field .spec.replcas");
        fails(() -> assertThatServer(server).field(web, ".spec.selector.matchLabels.ap"), "has no field");
        fails(
                () -> assertThatServer(server).field(web, APP + ".ports[containerPort=80,protocl=\"UDP\"]"),
                "has no field");
        fails(
                () -> assertThatServer(server).field(deployment("other", ""), ".spec"),
                "has no Deployment default/other");
        fails(() -> assertThatServer(server).field(web, ".spec").isNotOwnedBy("A"), "\"A\" has never written");
        ConfigMap map = apply("a", map("map", "k", "1"));
        client.resource(map).patch(PatchContext.of(PatchType.JSON_MERGE), "{\"metadata\": {\"managedFields\": [{}]}}");
        fails(() -> assertThatServer(server).field(map, ".data.k"), "no managedFields");
    }

    @Test
    void managersThatShareOrHandOverDoNotFight() {
        apply("a", deployment("web", "replicas: 1"));
        fails(() -> assertThatServer(server).hasNoFightBetween("a", "b"), "no object was written by both");
        apply("b", deployment("web", "replicas: 1"));
        assertThatServer(server).hasNoFightBetween("a", "b");

        apply("b", deployment("web", "replicas: 2"));
        fails(() -> assertThatServer(server).hasNoFightBetween("a", "b"), "\"b\" took .spec.replicas", "no turn");
        apply("a", deployment("web", ""));
        assertThatServer(server).hasNoFightBetween("a", "b").hasNoFightBetween("b", "a");
        apply("a", deployment("web", "replicas: 2"));
        assertThatServer(server).hasNoFightBetween("a", "b");
    }

    @Test
    void takingAFieldBackIsAFightAndNoValueIsShown() {
        for (String manager : List.of("a", "b", "a", "b")) {
            apply(manager, Manifests.of("v1", "Secret", "key", "data: {password: c2VjcmV" + manager + "}"));
        }
        fails(
                        () -> assertThatServer(server).hasNoFightBetween("b", "a"),
                        "\"b\" took .data.password of Secret default/key from \"a\", which took it back")
                .hasMessageNotContaining("c2Vj");
    }

    @Test
    void overwritingAKeyThroughStringDataIsAFight() {
        HasMetadata plain = Manifests.of("v1", "Secret", "key", "stringData: {password: a}");
        apply("a", plain);
        apply("b", Manifests.of("v1", "Secret", "key", "data: {password: YQ==}"));
        apply("a", plain);
        assertThatServer(server).hasNoFightBetween("a", "b");

        apply("b", Manifests.of("v1", "Secret", "key", "data: {password: Yg==}"));
        apply("a", plain);
        fails(
                () -> assertThatServer(server).hasNoFightBetween("a", "b"),
                "\"b\" took .stringData.password of Secret default/key from \"a\", which took it back");
    }

    @Test
    void puttingBackWhatAnotherRemovedIsAFight() {
        apply("a", map("map", "k", "1"));
        client.resource(map("map", "other", "1")).update();
        apply("a", map("map", "k", "1"));

        fails(
                () -> assertThatServer(server).hasNoFightBetween("a", "fabric8-kubernetes-client"),
                ".data.k",
                "took it back");
    }

    @Test
    void aRefusedApplyIsAFight() {
        apply("a", map("map", "k", "1"));
        assertThatThrownBy(() ->
                        client.resource(map("map", "k", "2")).fieldManager("b").serverSideApply())
                .hasMessageContaining("conflict");

        fails(
                () -> assertThatServer(server).hasNoFightBetween("a", "b"),
                "\"b\" was refused .data.k of ConfigMap default/map");
    }

    @Test
    void readsDryRunsReviewsRenewalsAndControllersAreNoWrites() {
        AtomicInteger second = new AtomicInteger(10);
        assertThatServer(server).writesNothingOnSecondRun(() -> {
            if (client.resource(deployment("web", "")).get() == null) {
                apply("a", deployment("web", ""));
            }
            client.resource(deployment("web", "replicas: 3")).dryRun().serverSideApply();
            client.resource(deployment("web", "")).dryRun().delete();
            client.authorization()
                    .v1()
                    .selfSubjectAccessReview()
                    .create(new SelfSubjectAccessReviewBuilder()
                            .withNewSpec()
                            .withNewNonResourceAttributes("/", "get")
                            .endSpec()
                            .build());
            apply("a", lease("renewTime: '2026-01-01T00:00:" + second.incrementAndGet() + ".000000Z'"));
        });
    }

    @Test
    void aNeedlessRequestIsAWrite() {
        fails(
                () -> assertThatServer(server).writesNothingOnSecondRun(() -> {
                    apply("a", map("map", "k", "1"));
                    apply("a", lease("holderIdentity: a"));
                    client.configMaps().withName("none").delete();
                }),
                "PATCH of ConfigMap default/map by \"a\", which changed nothing",
                "PATCH of Lease",
                "DELETE of ConfigMap default/none by \"fabric8-kubernetes-client\", which was refused with 404");
        fails(() -> assertThatServer(server).writesNothingOnSecondRun(() -> {}), "the first run wrote nothing");
    }

    @Test
    void aBodyThatTheHandlerRefusesIsNoWriteThatWentThrough() {
        String binding = "{\"metadata\": {\"name\": \"p\"}, \"target\": 5}";
        Runnable bind = () -> client.raw("/api/v1/namespaces/default/bindings", "POST", binding);

        fails(
                () -> assertThatServer(server)
                        .writesNothingOnSecondRun(
                                () -> assertThatThrownBy(bind::run).hasMessageContaining("400")),
                "the first run wrote nothing");
    }

    private static HasMetadata lease(String spec) {
        return Manifests.of("coordination.k8s.io/v1", "Lease", "lease", "spec: {" + spec + "}");
    }

    private <T extends HasMetadata> T apply(String manager, T config) {
        return client.resource(config).fieldManager(manager).forceConflicts().serverSideApply();
    }

    static AbstractThrowableAssert<?, ? extends Throwable> fails(ThrowingCallable assertion, String... parts) {
        return assertThatThrownBy(assertion).isInstanceOf(AssertionError.class).hasMessageContainingAll(parts);
    }
}
