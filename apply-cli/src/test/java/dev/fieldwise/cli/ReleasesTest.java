package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How the commands choose a release of Kubernetes, and what they say of it. */
class ReleasesTest {
    private static final String MAP = "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}}";
    private static final String POLICY = """
            apiVersion: admissionregistration.k8s.io/v1
            kind: MutatingAdmissionPolicy
            metadata: {name: m}
            spec:
              matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}
              reinvocationPolicy: Never
              mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: "Object{}"}}]
            """;
    private static final String NEWER = "schedulingGroup: {podGroupName: g}";

    @TempDir
    Path folder;

    @Test
    void theFlagChoosesTheFieldsAndTheGates() {
        String pod = pod("hostnameOverride: a");

        assertThat(Run.withInput(pod, "apply", "-f", "-", "--kubernetes-version", "1.33")
                        .failure(2))
                .contains("hostnameOverride");
        Run usual = Run.withInput(pod, "apply", "-f", "-");
        assertThat(usual.out()).doesNotContain("hostnameOverride: a");
        assertThat(usual.err()).contains("it is kept from Kubernetes 1.35 on");
        assertThat(Run.withInput(pod, "apply", "-f", "-", "--kubernetes-version", "v1.35.2")
                        .out())
                .contains("hostnameOverride: a");
        assertThat(Run.of("explain", "Pod.spec.hostnameOverride", "--kubernetes-version=1.33")
                        .failure(2))
                .contains("has no field");
        assertThat(Run.withInput(
                                pod,
                                "validate",
                                "-",
                                "--kubernetes-version=1.33",
                                "--feature-gates=HostnameOverride=true")
                        .failure(2))
                .contains("Kubernetes 1.33 has no feature gate HostnameOverride");
    }

    @ParameterizedTest
    @ValueSource(strings = {"apply -f -", "blame -", "explain Pod", "batch", "lint -", "diff - ../examples/web.yaml"})
    void onlyValidateTakesAList(String command) {
        assertThat(Run.withInput(MAP, (Object[]) (command + " --kubernetes-version 1.33,1.36").split(" "))
                        .failure(2))
                .contains("only validate takes a list");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "latest", "1.33,", "2.0"})
    void whatIsNoReleaseIsBadUsage(String version) {
        assertThat(Run.withInput(MAP, "validate", "-", "--kubernetes-version", version)
                        .failure(2))
                .contains("is not a release of Kubernetes");
    }

    @Test
    void whatOnlyALaterReleaseAcceptsIsAWarningUnlessAReleaseIsChosen() throws IOException {
        String service = "{apiVersion: v1, kind: Service, metadata: {name: 1st}, spec: {ports: [{port: 80}]}}";
        Path live = file("live.yaml", MAP);
        for (String manifest : List.of(POLICY, pod(NEWER), service)) {
            Run validated = Run.withInput(manifest, "validate", "-");
            assertThat(validated.exitCode()).as(validated.out()).isZero();
            assertThat(validated.err()).contains("this needs Kubernetes 1.36").endsWith("(Kubernetes 1.34)\n");
            assertThat(Run.withInput(manifest, "validate", "-", "--strict").out())
                    .contains("this needs Kubernetes 1.36");
            assertThat(Run.withInput(manifest, "validate", "-", "--kubernetes-version=1.34")
                            .exitCode())
                    .isEqualTo(1);

            Run previewed = Run.withInput(manifest, "diff", "-f", "-", "--live", live, "-o", "markdown");
            assertThat(previewed.exitCode()).isEqualTo(1);
            assertThat(previewed.out())
                    .contains("| created | 1 |", "### Needs a later release", "this needs Kubernetes 1.36");
            assertThat(Run.withInput(manifest, "diff", "-f", "-", "--live", live, "--strict")
                            .exitCode())
                    .isEqualTo(2);
            assertThat(Run.withInput(manifest, "diff", "-f", "-", "--live", live, "--kubernetes-version=1.34")
                            .out())
                    .contains("(refused)");
            Run.withInput(manifest, "apply", "-f", "-").failure(2);
        }
    }

    @Test
    void anObjectOfALaterReleaseIsUnchangedAfterItsApply() throws IOException {
        Path live = file(
                "live.yaml",
                Run.withInput(POLICY, "apply", "-f", "-", "--kubernetes-version=1.36")
                        .out());

        assertThat(Run.withInput(POLICY, "diff", "-f", "-", "--live", live).exitCode())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            schedulingGroup: {podGroupName: g}, dnsPolicy: Odd | .spec.dnsPolicy       | 1
            schedulingGroup: {podGroupName: g}, hostnme: a     | .spec.hostnme         | 1
            schedulingGroup: {podGroupNam: g}                  | .spec.schedulingGroup.podGroupNam | 1
            schedulingGrup: {podGroupName: g}                  | .spec.schedulingGrup  | 0
            dnsPolicy: Odd                                     | .spec.dnsPolicy       | 0
            """)
    void aFaultIsRefusedBesideANewerField(String spec, String fault, int newer) throws IOException {
        JsonNode report = json(pod(spec), "validate", "-");
        JsonNode preview = json(pod(spec), "diff", "-f", "-", "--live", file("live.yaml", MAP));

        assertThat(report.path("findings").findValuesAsText("path"))
                .contains(fault)
                .doesNotContain(".spec.schedulingGroup");
        assertThat(report.path("warnings").findValuesAsText("rule"))
                .filteredOn("later-release"::equals)
                .hasSize(newer);
        assertThat(preview.at("/objects/0/refusals").findValuesAsText("path")).containsExactly(fault);
    }

    @Test
    void anUpgradeCheckReportsASharedFindingOnce() {
        String pod = pod("hostnameOverride: a, dnsPolicy: Odd");
        String flag = "--kubernetes-version=1.33,1.34,1.36";

        JsonNode report = json(pod, "validate", "-", flag);
        assertThat(report.at("/summary/kubernetesVersions")).hasToString("[\"1.33\",\"1.34\",\"1.36\"]");
        assertThat(Stream.of("/findings/0", "/findings/1", "/warnings/0").map(report::at))
                .map(found -> found.path("rule").asText() + found.path("kubernetesVersions"))
                .containsExactly(
                        "invalid-object[\"1.33\"]",
                        "invalid-object[\"1.33\",\"1.34\",\"1.36\"]",
                        "depends-on-cluster[\"1.34\"]");
        for (String format : List.of("text", "sarif", "github")) {
            assertThat(Run.withInput(pod, "validate", "-", flag, "-o", format).out())
                    .containsOnlyOnce(".spec.dnsPolicy")
                    .containsOnlyOnce("(Kubernetes 1.33, 1.34, 1.36)");
        }
    }

    @Test
    void whatAReleaseDeprecatesIsAWarningEvenIfStrict() {
        String service =
                "{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {ports: [{port: 80}], externalIPs: [192.0.2.1]}}";

        JsonNode report = json(service, "validate", "-", "--strict", "--kubernetes-version=1.33,1.36,1.37");

        assertThat(report.path("findings")).isEmpty();
        assertThat(report.path("warnings"))
                .map(found -> found.path("rule").asText() + found.path("kubernetesVersions"))
                .containsExactly("deprecated[\"1.36\",\"1.37\"]");
    }

    @Test
    void aVersionThatAStockClusterLacksDoesNotPassInSilence() throws IOException {
        String beta = "{apiVersion: resource.k8s.io/v1beta1, kind: DeviceClass, metadata: {name: d}, spec: {}}";
        String doubt = "a stock cluster does not serve DeviceClass in resource.k8s.io/v1beta1";

        assertThat(Run.withInput(beta, "validate", "-", "--kubernetes-version=1.33,1.34")
                        .err())
                .containsOnlyOnce(doubt);
        assertThat(Run.withInput(beta, "diff", "-f", "-", "--live", file("other.yaml", MAP))
                        .out())
                .contains(doubt);
        assertThat(Run.withInput(beta, "diff", "-f", "-", "--live", file("same.yaml", beta))
                        .out())
                .doesNotContain(doubt);
        assertThat(Run.withInput(beta.replace("v1beta1", "v1"), "validate", "-", "--kubernetes-version=1.33,1.34")
                        .out())
                .contains("not served in resource.k8s.io/v1,")
                .endsWith("(Kubernetes 1.33)\n");
        assertThat(Run.withInput(
                                beta.replace("v1beta1", "v1"),
                                "validate",
                                "-",
                                "--feature-gates=DynamicResourceAllocation=false")
                        .err())
                .contains("is not served while its feature gate is off");
    }

    @Test
    void aReleaseOutsideTheRangeIsSaidOnceAndFailsNothing() throws IOException {
        String two = MAP + "\n---\n" + MAP.replace("name: c", "name: d");
        String gap = "the rules of Kubernetes 1.40 are not known, so those of 1.37 are used";
        String flag = "--kubernetes-version=1.40";
        Path live = file("live.yaml", Run.withInput(two, "apply", "-f", "-").out());

        for (String format : List.of("text", "json", "sarif", "github")) {
            Run run = Run.withInput(two, "validate", "-", "--strict", flag, "-o", format);
            assertThat(run.exitCode()).isZero();
            assertThat(run.out() + run.err()).containsOnlyOnce(gap);
        }
        for (String format : List.of("text", "markdown", "json-patch")) {
            Run run = Run.withInput(two, "diff", "-f", "-", "--live", live, "--strict", flag, "-o", format);
            assertThat(run.exitCode()).isZero();
            assertThat(run.out()).contains(gap);
            assertThat(run.err()).containsOnlyOnce(gap);
        }
        assertThat(Run.of("explain", "Pod", flag).err()).containsOnlyOnce(gap);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kubernetesVersion: "1.35", featureGates: [], schemas: []                                           | 1.35 | true
            kubernetesVersion: "1.35", featureGates: [], disabledFeatureGates: [HostnameOverride], schemas: [] | 1.35 | false
            kubernetesVersion: "1.34", featureGates: [HostnameOverride, OfALaterFieldwise], schemas: []        | 1.34 | true
            featureGates: [], schemas: []                                                                      | 1.34 | false
            featureGates: [HostnameOverride], schemas: []                                                      | 1.34 | true
            featureGates: [ImageVolume], schemas: [{openapi: 3.0.0, info: {title: Kubernetes, version: "1.35"}, components: {schemas: {}}}] | 1.35 | false
            """)
    void aSnapshotChoosesTheReleaseAndTheGates(String members, String release, boolean isKept) throws IOException {
        JsonNode preview = json(pod("hostnameOverride: a"), "diff", "-f", "-", "--live", snapshot(members));

        assertThat(preview.at("/summary/kubernetesVersion").asText()).isEqualTo(release);
        assertThat(preview.at("/objects/0/changes/0/new/spec").has("hostnameOverride"))
                .isEqualTo(isKept);
    }

    @Test
    void anEarlySnapshotThatListsEveryGateOfALaterClusterTellsNothingOfThem() throws IOException {
        String gates = FeatureGate.of(ReleaseNumber.DEFAULT).toString();
        String schemas = "[{openapi: 3.0.0, info: {title: Kubernetes, version: '1.35'}, components: {schemas: {}}}]";

        ClusterState state = Manifests.read(snapshot("featureGates: " + gates + ", schemas: " + schemas))
                .clusters()
                .get(0);

        assertThat(state.kubernetesVersion()).isEqualTo("1.35");
        assertThat(state.gates()).isEmpty();
    }

    @Test
    void theFlagWinsOverASnapshotWithAWarning() throws IOException {
        Path snapshot = snapshot("kubernetesVersion: '1.33', featureGates: [], schemas: []");

        assertThat(Run.withInput(POLICY, "validate", "-", "--schema", snapshot).exitCode())
                .isEqualTo(1);
        Run run = Run.withInput(POLICY, "validate", "-", "--schema", snapshot, "--kubernetes-version=1.36");
        assertThat(run.exitCode()).as(run.out()).isZero();
        assertThat(run.err()).contains("the cluster runs Kubernetes 1.33, but --kubernetes-version chooses 1.36");
    }

    @Test
    void anObjectOfASnapshotHasNotLostItsOwners() throws IOException {
        String live = "{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: default}, data: {a: b}}";
        Path snapshot =
                file("whole.yaml", Files.readString(snapshot("featureGates: [], schemas: []")) + "\n---\n" + live);

        assertThat(Run.withInput(MAP, "diff", "-f", "-", "--live", snapshot).exitCode())
                .isZero();
        assertThat(Run.withInput(MAP, "diff", "-f", "-", "--live", file("plain.yaml", live))
                        .out())
                .contains("lacks managedFields");
    }

    private Path snapshot(String members) throws IOException {
        return file(
                "snapshot.yaml",
                "{apiVersion: fieldwise.dev/v1, kind: Snapshot, namespace: default, absent: [], unread: [],"
                        + " unserved: [MutatingAdmissionPolicy in admissionregistration.k8s.io/v1], " + members + "}");
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static JsonNode json(String input, Object... arguments) {
        return JsonText.parse(Run.withInput(
                        input,
                        Stream.concat(Stream.of(arguments), Stream.of("-o", "json"))
                                .toArray())
                .out());
    }

    private static String pod(String spec) {
        return "apiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec: {" + spec
                + ", containers: [{name: c, image: i}]}\n";
    }
}
