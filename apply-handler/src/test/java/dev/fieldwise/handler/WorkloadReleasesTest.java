package dev.fieldwise.handler;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What 1.35 to 1.37 do to Jobs, StatefulSets, volumes and conditions, by their descriptions. */
class WorkloadReleasesTest {
    private static final Cluster V35 = Cluster.of("1.35");
    private static final Cluster V36 = Cluster.of("1.36");
    private static final Cluster V37 = Cluster.of("1.37");
    private static final String TEMPLATE =
            "template: {metadata: {labels: {app: a}}, spec: {containers: [{name: a, image: 'a:1'}], restartPolicy: %s}}";
    private static final String STARTED = "startTime: '2024-01-01T00:00:00Z'";

    private static String object(String apiVersion, String kind, String spec) {
        return "{apiVersion: %s, kind: %s, metadata: {name: x}, spec: {%s}}".formatted(apiVersion, kind, spec);
    }

    private static String job(String spec) {
        return object("batch/v1", "Job", TEMPLATE.formatted("Never") + ", " + spec);
    }

    private static String set(String kind, String spec) {
        return object(
                "apps/v1", kind, "selector: {matchLabels: {app: a}}, " + TEMPLATE.formatted("Always") + ", " + spec);
    }

    private static JsonNode withStatus(Cluster cluster, String object, String status) {
        return cluster.patch(cluster.create(object).object(), Subresource.STATUS, "{status: {" + status + "}}")
                .object();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new     | spec: {nodeSelector: {a: b}} | |
            new     | spec: {containers: [{name: a, image: "a:1", resources: {limits: {cpu: 1}}}]} | spec.template |
            new     | spec: {containers: [{name: b, image: "a:1", resources: {limits: {cpu: 1}}}]} | spec.template | spec.template.spec
            new     | spec: {resources: {limits: {cpu: 1}}} | spec.template | spec.template.spec
            new     | spec: {hostname: h} | spec.template | spec.template.spec
            new     | metadata: {name: other} | spec.template |
            stopped | spec: {tolerations: [{operator: Exists}], schedulingGates: [{name: g}]} | spec.template |
            stopped | spec: {containers: [{name: a, image: "a:1", resources: {limits: {cpu: 1}}}]} | spec.template |
            started | spec: {nodeSelector: {a: b}} | spec.template | spec.template
            active  | spec: {nodeSelector: {a: b}} | spec.template | spec.template
            running | spec: {nodeSelector: {a: b}} | spec.template | spec.template
            """)
    void moreOfASuspendedJobMayChangeSince136(String state, String template, String before, String since) {
        String stopped = STARTED + ", conditions: [{type: Suspended, status: 'True'}]";
        String status = switch (state) {
            case "stopped" -> stopped;
            case "active" -> stopped + ", active: 1";
            case "started" -> STARTED;
            default -> "";
        };
        JsonNode job = withStatus(V35, job("suspend: " + !state.equals("running")), status);
        String patch = "{spec: {template: {" + template + "}}}";

        assertThat(V35.patch(job, Subresource.NONE, patch).causes()).containsOnly(invalid(before));
        assertThat(V36.patch(job, Subresource.NONE, patch).causes()).containsOnly(invalid(since));
    }

    private static String[] invalid(String field) {
        return field == null ? new String[0] : new String[] {"Invalid " + field};
    }

    @Test
    void aResumedJobGetsANewStartTime() {
        JsonNode job = withStatus(V35, job(""), STARTED + ", conditions: [{type: Suspended, status: 'True'}]");
        String patch =
                "{status: {startTime: '2024-02-01T00:00:00Z', conditions: [{type: Suspended, status: 'False'}]}}";

        assertThat(Cluster.of("1.33").patch(job, Subresource.STATUS, patch).causes())
                .containsExactly("Required status.startTime");
        assertThat(V35.patch(job, Subresource.STATUS, patch).causes()).isEmpty();
    }

    @Test
    void aJobsSchedulingNeedsItsGate() {
        Cluster gated = Cluster.of("1.37", "WorkloadWithJob=true");
        String scheduling = "scheduling: {resourceClaims: [{name: c}]}";
        String cronJob = object(
                "batch/v1",
                "CronJob",
                "schedule: '@daily', jobTemplate: {spec: {" + TEMPLATE.formatted("Never") + ", " + scheduling + "}}");

        for (String object : List.of(job(scheduling), cronJob)) {
            assertThat(V37.create(object).at("/spec")).doesNotContain("scheduling");
            assertThat(gated.create(object).at("/spec")).contains("scheduling");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            selector             | {matchExpressions: [{key: app, operator: Exists}]}
            serviceName          | other
            podManagementPolicy  | Parallel
            volumeClaimTemplates | [{metadata: {name: data}}]
            """)
    void anImmutableFieldOfAStatefulSetIsTheCauseSince137(String field, String value) {
        JsonNode set = V36.create(set("StatefulSet", "")).object();
        String patch = "{spec: {" + field + ": " + value + "}}";

        assertThat(V36.patch(set, Subresource.NONE, patch).causes()).containsExactly("Forbidden spec");
        assertThat(V37.patch(set, Subresource.NONE, patch).causes()).containsExactly("Invalid spec." + field);
    }

    @Test
    void aStatefulSetIsRecreatedOnlyWithTheGate() {
        Cluster gated = Cluster.of("1.37", "StatefulSetRecreateStrategy=true");
        String set = set("StatefulSet", "updateStrategy: {type: Recreate}");

        assertThat(V36.create(set).causes()).containsExactly("Invalid spec.updateStrategy");
        assertThat(V37.create(set).causes()).containsExactly("Invalid spec.updateStrategy");
        assertThat(V37.patch(gated.create(set).object(), Subresource.NONE, "{spec: {replicas: 2}}")
                        .causes())
                .isEmpty();
        assertThat(gated.create(set.replace("Recreate", "Recreate, rollingUpdate: {}"))
                        .causes())
                .containsExactly("Invalid spec.updateStrategy.rollingUpdate");
    }

    @Test
    void oneReplicaOfAStatefulSetMayBeUnavailableSince137() {
        String pointer = "/spec/updateStrategy/rollingUpdate/maxUnavailable";

        assertThat(V35.create(set("StatefulSet", "")).at(pointer)).isEmpty();
        assertThat(V36.create(set("StatefulSet", "")).at(pointer)).isEmpty();
        assertThat(V37.create(set("StatefulSet", "")).at(pointer)).isEqualTo("1");
    }

    @ParameterizedTest
    @CsvSource({"Deployment", "ReplicaSet"})
    void terminatingReplicasAreCountedSince135(String kind) {
        String status = "terminatingReplicas: 1";

        assertThat(withStatus(Cluster.of("1.34"), set(kind, ""), status)
                        .path("status")
                        .has("terminatingReplicas"))
                .isFalse();
        assertThat(withStatus(V35, set(kind, ""), status).path("status").has("terminatingReplicas"))
                .isTrue();
    }

    @Test
    void aVolumeMovesToOtherNodesOnlyWithTheGate() {
        String affinity =
                "nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: %s, operator: Exists}]}]}}";
        JsonNode volume = V35.create(object(
                        "v1",
                        "PersistentVolume",
                        "accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, local: {path: /v}, "
                                + affinity.formatted("a")))
                .object();
        String patch = "{spec: {" + affinity.formatted("b") + "}}";

        assertThat(V35.patch(volume, Subresource.NONE, patch).causes()).containsExactly("Invalid nodeAffinity");
        assertThat(Cluster.of("1.35", "MutablePVNodeAffinity=true")
                        .patch(volume, Subresource.NONE, patch)
                        .causes())
                .isEmpty();
    }

    @Test
    void aClaimsHealthNeedsItsGate() {
        String claim = object(
                "v1", "PersistentVolumeClaim", "accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}");
        String status = "healthStatus: {healthConditions: [{status: Degraded, reason: Slow}]}";

        assertThat(withStatus(V37, claim, status).path("status").has("healthStatus"))
                .isFalse();
        assertThat(withStatus(Cluster.of("1.37", "CSIVolumeHealth=true"), claim, status)
                        .path("status")
                        .has("healthStatus"))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {type: "", status: "True", $} | Invalid status.conditions[0].type | Required status.conditions[0].type
            {type: A, status: "", $} | NotSupported status.conditions[0].status | Required status.conditions[0].status
            {type: A, status: "True", $}, {type: A, status: "True", $} | Duplicate status.conditions[1].type | Duplicate status.conditions[1]
            """)
    void standardConditionsHaveOtherCausesSince137(String conditions, String before, String since) {
        JsonNode budget =
                V36.create(object("policy/v1", "PodDisruptionBudget", "")).object();
        String patch = "{status: {conditions: ["
                + conditions.replace("$", "reason: R, lastTransitionTime: '2024-01-01T00:00:00Z'") + "]}}";

        assertThat(V36.patch(budget, Subresource.STATUS, patch).causes()).containsExactly(before);
        assertThat(V37.patch(budget, Subresource.STATUS, patch).causes()).containsExactly(since);
    }
}
