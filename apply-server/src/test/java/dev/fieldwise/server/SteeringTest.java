package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.server.access.Attributes;
import dev.fieldwise.server.testing.Account;
import dev.fieldwise.server.testing.ClientRequest;
import dev.fieldwise.server.testing.Requests;
import dev.fieldwise.server.testing.Workload;
import dev.fieldwise.yaml.ManifestReader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Faults, workloads, the record of requests, and least roles. */
class SteeringTest {
    private static final String APPS = "/apis/apps/v1/namespaces/default/";
    private static final String JOBS = "/apis/batch/v1/namespaces/default/jobs";
    private static final String POD =
            "template: {metadata: {labels: {a: b}}, spec: {restartPolicy: %s, containers: [{name: a, image: a}]}}";
    private static final String WORKLOAD =
            "{metadata: {name: web}, spec: {selector: {matchLabels: {a: b}}, " + POD.formatted("Always") + "}}";

    @RegisterExtension
    static final ApplyServerExtension SERVER = new ApplyServerExtension(
            ApplyServer.builder().readyWorkloads().rbac(Http.yaml("""
                    {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: robot, namespace: shop},
                     rules: [{apiGroups: [''], resources: [configmaps], verbs: [list, delete]}, {apiGroups: [apps], resources: ['*'], verbs: [list]}]}""")).rbac(Http.yaml("""
                    {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: robot, namespace: shop},
                     roleRef: {kind: Role, name: robot}, subjects: [{kind: ServiceAccount, name: robot}]}""")));

    private final ApplyServer server = SERVER.server();
    private final Http http = new Http(SERVER);

    @Test
    void aFaultStrikesOnlyItsRequestsAndIsOnRecord() {
        Requests creations = Requests.to("create", "configmaps");
        server.faults().fail(creations.by("nobody"), 500, 1);
        server.faults().fail(creations, 409, 1);
        server.faults().fail(creations.in("default"), 429, 1);

        assertThat(http.get(Http.MAPS).code()).isEqualTo(200);
        assertThat(Stream.generate(() ->
                                http.post(Http.MAPS, "metadata: {name: a}").code())
                        .limit(3))
                .containsExactly(409, 429, 201);
        assertThat(server.requests())
                .filteredOn(creations)
                .extracting(ClientRequest::status)
                .containsExactly(409, 429, 201);
        server.faults().fail(any -> true, 500, 1);
        server.reset();
        assertThat(server.requests()).isEmpty();
        assertThat(http.get(Http.MAPS).code()).isEqualTo(200);
    }

    @Test
    void aDelayedRequestHoldsUpNoOther() {
        server.faults().delay(Requests.to("list", "deployments.apps"), Duration.ofHours(1));
        CompletableFuture<Http.Answer> slow = CompletableFuture.supplyAsync(() -> http.get(APPS + "deployments"));
        while (server.requests().isEmpty()) {
            Thread.onSpinWait();
        }

        assertThat(http.get(Http.MAPS).code()).isEqualTo(200);
        assertThat(slow).isNotDone();
        server.faults().clear();
        assertThat(slow.join().code()).isEqualTo(200);
    }

    @Test
    void watchesAreDroppedAndExpired() {
        Requests watches = Requests.to("watch", "configmaps");
        Iterator<String> expired = http.watch(Http.MAPS + "?");
        assertThat(server.faults().expireWatches(watches)).isOne();
        Iterator<String> dropped = http.watch(Http.MAPS + "?");
        assertThat(server.faults().dropWatches(watches)).isOne();
        server.faults().fail(watches, 410, 1);

        assertThat(expired).toIterable().containsExactly("ERROR 410");
        assertThatThrownBy(dropped::next).isInstanceOfAny(UncheckedIOException.class, NoSuchElementException.class);
        assertThat(http.watch(Http.MAPS + "?")).toIterable().containsExactly("ERROR 410");
    }

    @Test
    void aDeploymentIsHeldFailedAndReleased() {
        Workload web = server.workload("Deployment", "default", "web");
        web.hold();
        http.post(APPS + "deployments", WORKLOAD);
        server.awaitIdle();
        assertThat(reasonsOf(APPS + "deployments/web"))
                .containsExactly("MinimumReplicasUnavailable", "ReplicaSetUpdated");
        assertThat(http.get(APPS + "replicasets").at("/items/0/status/readyReplicas"))
                .isEmpty();

        web.fail();
        assertThat(reasonsOf(APPS + "deployments/web")).contains("ProgressDeadlineExceeded");
        web.release();
        assertThat(http.get(APPS + "deployments/web").at("/status/readyReplicas"))
                .isEqualTo("1");
        assertThat(http.get(APPS + "replicasets").at("/items/0/status/readyReplicas"))
                .isEqualTo("1");
    }

    @Test
    void aJobRunsAndFailsOrCompletes() {
        server.workload("Job", "default", "*").hold();
        Stream.of("a", "b")
                .forEach(name ->
                        http.post(JOBS, "{metadata: {name: %s}, spec: {%s}}".formatted(name, POD.formatted("Never"))));
        server.awaitIdle();
        assertThat(http.get(JOBS + "/a").at("/status/active")).isEqualTo("1");

        server.workload("Job", "default", "a").fail();
        server.workload("Job", "default", "b").release();

        assertThat(reasonsOf(JOBS + "/a")).containsOnly("BackoffLimitExceeded");
        assertThat(reasonsOf(JOBS + "/b")).containsOnly("CompletionsReached");
        assertThatIllegalStateException().isThrownBy(server.workload("Job", "default", "b")::fail);
    }

    @ParameterizedTest
    @CsvSource({"StatefulSet, readyReplicas", "DaemonSet, numberReady"})
    void aDelayEndsByItself(String kind, String count) {
        String all = APPS + kind.toLowerCase(Locale.ROOT) + "s";
        server.workload(kind, "default", "web").hold();
        http.post(all, WORKLOAD);
        server.awaitIdle();
        Http.Answer held = http.get(all + "/web");
        Iterator<String> changes = http.watch(all + "?resourceVersion=" + held.at("/metadata/resourceVersion"));
        assertThat(held.body().at("/status/" + count).asInt()).isZero();

        server.workload(kind, "default", "web").delay(Duration.ofMillis(200));

        assertThat(changes.next()).isEqualTo("MODIFIED web");
        assertThat(http.get(all + "/web").at("/status/" + count)).isEqualTo("1");
    }

    @Test
    void anAccountOutlastsAResetAndItsLeastRolesAllowWhatItAsked() {
        Account account = server.account();
        Http robot = new Http(account.kubeconfig());
        List<String> paths = List.of(
                "/api/v1/namespaces/shop/configmaps",
                "/apis/apps/v1/namespaces/shop/deployments",
                "/api/v1/nodes",
                "/metrics",
                "/apis");
        server.reset();

        assertThat(paths.stream().map(path -> robot.get(path).code())).containsExactly(200, 200, 403, 403, 200);
        assertThat(account.refusals()).map(Attributes::verb).containsExactly("list", "get");
        assertThat(account.unusedGrants())
                .containsExactly(
                        new Attributes.Resource("delete", "", "configmaps", "", "shop", ""),
                        new Attributes.Resource("list", "apps", "*", "", "shop", ""));
        for (JsonNode object : new ManifestReader(warning -> {}).values("roles", account.leastRoles())) {
            Target target = Target.of(object);
            String scope = target.namespace().isEmpty() ? "" : "namespaces/shop/";
            http.send(
                    "PUT",
                    "/apis/%s/%s%ss/%s"
                            .formatted(
                                    target.apiVersion(), scope, target.kind().toLowerCase(Locale.ROOT), target.name()),
                    "application/json",
                    object.toString());
        }
        assertThat(paths.stream().map(path -> robot.get(path).code())).doesNotContain(403);
        assertThat(account.unusedGrants()).isEmpty();
    }

    @Test
    void anAggregatedRoleGainsItsParts() {
        String roles = "/apis/rbac.authorization.k8s.io/v1/clusterroles";
        http.post(
                roles,
                "{metadata: {name: lamps, labels: {rbac.authorization.k8s.io/aggregate-to-view: 'true'}}, rules: [{apiGroups: [example.com], resources: [lamps], verbs: [get]}]}");
        server.awaitIdle();

        assertThat(Stream.of("view", "edit", "admin"))
                .allSatisfy(
                        role -> assertThat(http.get(roles + "/" + role).body().toString())
                                .contains("lamps"));
    }

    private List<String> reasonsOf(String path) {
        return http.get(path).body().at("/status/conditions").findValuesAsText("reason");
    }
}
