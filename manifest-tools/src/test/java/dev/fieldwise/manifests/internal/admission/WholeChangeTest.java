package dev.fieldwise.manifests.internal.admission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.apply.ApplyPlan;
import dev.fieldwise.manifests.apply.PlanOptions;
import dev.fieldwise.manifests.validate.Validation;
import dev.fieldwise.model.Code;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What admission makes of manifests among each other and among live objects, and what a cluster refuses only later. */
class WholeChangeTest {
    private static final String BASELINE =
            "{apiVersion: v1, kind: Namespace, metadata: {name: default, labels: {pod-security.kubernetes.io/enforce: baseline}}}";
    private static final String ON_THE_HOST =
            "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {hostNetwork: true, containers: [{name: c, image: c}]}}";

    @Test
    void filesThatLackAClassOrANamespaceSayNothing() {
        assertThat(validate(
                        "{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: low}, value: 1, globalDefault: true}",
                        deployment("web", 1, "1", "priorityClassName: high, runtimeClassName: kata,")))
                .isEmpty();
    }

    @Test
    void aNamespaceCountsWhereverItStandsAndOnlyForItsOwnObjects() {
        assertThat(validate(ON_THE_HOST, BASELINE)).map(Finding::code).containsExactly(Code.POD_SECURITY);
        assertThat(Validation.of(read(ON_THE_HOST, BASELINE), ClusterSettings.STOCK.withNamespace("other"))
                        .findings())
                .isEmpty();
    }

    @Test
    void aManifestWinsOverItsLiveObjectButKeepsWhatOthersOwn() {
        String live = BASELINE.replace(
                "name: default,",
                "name: default, managedFields: [{manager: %s, operation: Apply, apiVersion: v1, fieldsType: FieldsV1,"
                        + " fieldsV1: {'f:metadata': {'f:labels': {'f:pod-security.kubernetes.io/enforce': {}}}}}],");
        String bare = "{apiVersion: v1, kind: Namespace, metadata: {name: default}}";

        assertThat(plan(read(ON_THE_HOST, bare), live.formatted("fieldwise"))).isEmpty();
        assertThat(plan(read(ON_THE_HOST, bare), live.formatted("platform")))
                .map(Finding::code)
                .containsExactly(Code.POD_SECURITY);
    }

    @Test
    void aManifestThatIsRefusedAdmitsNothing() {
        assertThat(validate(quota("pods: -1", ""), deployment("web", 1, "1", "")))
                .map(Finding::code)
                .containsExactly(Code.INVALID_OBJECT);
    }

    @Test
    void aPodThatWouldBeRefusedIsAWarningAtItsTemplate() {
        Validation validation =
                Validation.of(read(BASELINE, deployment("web", 1, "1", "hostPID: true,")), ClusterSettings.STOCK);

        assertThat(validation.warnings())
                .filteredOn(finding -> finding.code() == Code.PODS_REFUSED)
                .singleElement()
                .asString()
                .contains(".spec.template.spec.hostPID", "baseline");
        assertThat(validation.passes()).isTrue();
        assertThat(validation.strict().passes()).isFalse();
    }

    @Test
    void aDefaultLimitBelowTheRequestNamesItsRange() {
        String range =
                "{apiVersion: v1, kind: LimitRange, metadata: {name: small}, spec: {limits: [{type: Container, default: {cpu: 500m}}]}}";

        assertThat(validate(range, deployment("web", 1, "2", "")))
                .singleElement()
                .asString()
                .contains("its Pods would be refused", "LimitRange small");
    }

    @Test
    void aStatefulSetsClaimsAreAdmittedAndCounted() {
        String set = """
                {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 3, selector: {matchLabels: {a: b}},
                 template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: c, volumeMounts: [{name: data, mountPath: /d}]}]}},
                 volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 4Gi}}}}]}}
                """;
        String range =
                "{apiVersion: v1, kind: LimitRange, metadata: {name: disks}, spec: {limits: [{type: PersistentVolumeClaim, max: {storage: 2Gi}}]}}";

        assertThat(validate(quota("requests.storage: 12Gi", ""), set)).isEmpty();
        assertThat(validate(quota("requests.storage: 10Gi", ""), set))
                .singleElement()
                .asString()
                .contains("allows 10Gi of requests.storage", "at least 12Gi");
        assertThat(validate(range, set)).singleElement().asString().contains("claim data-db-0", "disks");
    }

    @Test
    void quotaIsCountedOverAllManifestsAndReplicas() {
        assertThat(validate(
                        quota("requests.cpu: 4", ""), deployment("web", 3, "1", ""), deployment("api", 3, "500m", "")))
                .singleElement()
                .asString()
                .contains("Deployment api", "budget allows 4 of requests.cpu", "4500m");
    }

    /** The live Deployment has 2 Pods of one CPU each, and something else has one more. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 | 2 | 1    | ''
            2 | 2 | 1    | ''
            4 | 3 | 1    | ''
            4 | 4 | 1    | the change would bring that to 5
            4 | 2 | 900m | ''
            3 | 2 | 900m | starting its next Pod would bring that to 3900m
            4 | 2 | 2    | the change would bring that to 5
            """)
    void aPreviewCountsTheDifferenceAndTheSurge(int hard, int replicas, String cpu, String warning) {
        List<Finding> findings = plan(
                read(deployment("web", replicas, cpu, "")),
                quota("requests.cpu: " + hard, "requests.cpu: 3"),
                deployment("web", 2, "1", ""));

        assertThat(findings)
                .hasSize(warning.isEmpty() ? 0 : 1)
                .allMatch(found -> found.toString().contains(warning));
    }

    @Test
    void whatIsPrunedMakesRoom() {
        Manifests renamed = read(deployment("new", 2, "1", ""));
        Manifests live = read(quota("pods: 2", "pods: 2"), deployment("old", 2, "1", ""));

        assertThat(findings(renamed, live, new PlanOptions()))
                .map(Finding::code)
                .containsExactly(Code.QUOTA_EXCEEDED);
        assertThat(findings(renamed, live, new PlanOptions().prune("app"))).isEmpty();
    }

    @Test
    void aNodePortGoesToOneServiceAndMayMove() {
        assertThat(validate(service("a", 31000), service("b", 31000), service("c", 31001)))
                .singleElement()
                .asString()
                .contains("Service b", "nodePort", "Service default/a");
        assertThat(plan(read(service("b", 31000)), service("a", 31000)))
                .map(Finding::code)
                .containsExactly(Code.NODE_PORT_TAKEN);
        assertThat(plan(read(service("a", 31001), service("b", 31000)), service("a", 31000)))
                .isEmpty();
    }

    @Test
    void aSnapshotFromBeforeAdmissionSaysSoOnce() {
        String old = "{apiVersion: fieldwise.dev/v1, kind: Snapshot, namespace: default, schemas: [], featureGates: [],"
                + " absent: [], unread: [], unserved: []}";

        assertThat(plan(read(deployment("a", 1, "1", ""), deployment("b", 1, "1", "")), old))
                .filteredOn(finding -> finding.code() == Code.UNKNOWN_OBJECTS)
                .singleElement()
                .asString()
                .contains("too old", "ResourceQuota (in default)");
        assertThat(Validation.of(read(ON_THE_HOST), ClusterSettings.STOCK.withSchemas(read(old)))
                        .findings())
                .isEmpty();
    }

    private static String deployment(String name, int replicas, String cpu, String podSpec) {
        return """
                {apiVersion: apps/v1, kind: Deployment, metadata: {name: %s, labels: {app: a}}, spec: {replicas: %d, selector: {matchLabels: {a: b}},
                 template: {metadata: {labels: {a: b}}, spec: {%s containers: [{name: c, image: c, resources: {requests: {cpu: '%s'}}}]}}}}
                """.formatted(name, replicas, podSpec, cpu);
    }

    private static String quota(String hard, String used) {
        return "{apiVersion: v1, kind: ResourceQuota, metadata: {name: budget}, spec: {hard: {%s}}, status: {used: {%s}}}"
                .formatted(hard, used);
    }

    private static String service(String name, int nodePort) {
        return "{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {type: NodePort, ports: [{port: 80, nodePort: %d}]}}"
                .formatted(name, nodePort);
    }

    private static List<Finding> validate(String... manifests) {
        return Validation.of(read(manifests), ClusterSettings.STOCK).findings();
    }

    private static List<Finding> plan(Manifests configs, String... live) {
        return findings(configs, read(live), new PlanOptions());
    }

    private static List<Finding> findings(Manifests configs, Manifests live, PlanOptions options) {
        ApplyPlan plan = ApplyPlan.of(configs, live, ClusterSettings.STOCK, options.force(true));
        return Stream.concat(
                        plan.findings().stream(), plan.objects().stream().flatMap(each -> each.findings().stream()))
                .filter(finding -> finding.code() != Code.UNKNOWN_OWNERS)
                .toList();
    }

    private static Manifests read(String... documents) {
        return new ManifestLoader()
                .read("test", new ByteArrayInputStream(("---\n" + String.join("\n---\n", documents)).getBytes(UTF_8)))
                .requireReadable();
    }
}
