package dev.fieldwise.handler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.merge.internal.JsonLines;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import dev.fieldwise.schema.model.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The choice of a release, and the tables of each. */
class ReleasesTest {
    private static final String CONFIG_MAP = "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}}";

    static List<ReleaseNumber> releases() {
        return ReleaseNumber.bundled();
    }

    @ParameterizedTest
    @CsvSource({
        "1.33, 1.33",
        "v1.32.3, 1.32",
        "v1.35.1-eks-5e0fdde, 1.35",
        "1.36+, 1.36",
        "v1.33.4+k3s1, 1.33",
        "1.29, 1.32",
        "1.40, 1.37"
    })
    void aReleaseIsNamedAsClustersNameIt(String name, String release) {
        assertThat(Schemas.kubernetes(name).kubernetesRelease()).isEqualTo(release);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "latest", "133", "2.33", "1.33.x"})
    void whatNamesNoReleaseIsRefused(String name) {
        assertThatThrownBy(() -> Schemas.kubernetes(name)).hasMessageContaining("such as 1.34");
    }

    @Test
    void aReleaseOutsideTheRangeSaysWhoseRulesItUses() {
        assertThat(Cluster.of("1.31").handler().diagnose(Manifests.yaml(CONFIG_MAP)))
                .containsExactly(Diagnostic.of(
                        Code.UNKNOWN_RELEASE, "the rules of Kubernetes 1.31 are not known, so those of 1.32 are used"));
        assertThat(Cluster.of("1.32").create(CONFIG_MAP).warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "v1, Pod, spec.containers.lifecycle.stopSignal, 1.33 1.34 1.35 1.36 1.37",
        "v1, Pod, spec.hostnameOverride, 1.34 1.35 1.36 1.37",
        "v1, Pod, spec.workloadRef.podGroup, 1.35",
        "apps/v1, Deployment, spec.template.spec.schedulingGroup.podGroupName, 1.36 1.37",
        "admissionregistration.k8s.io/v1, MutatingAdmissionPolicy, spec.mutations.jsonPatch, 1.36 1.37",
        "resource.k8s.io/v1, ResourceSlice, spec.devices.nodeAllocatableResourceMappings, 1.36",
        "batch/v1, CronJob, spec.jobTemplate.spec.scheduling.resourceClaims, 1.37",
        "storagemigration.k8s.io/v1, StorageVersionMigration, spec.resource.group, 1.37"
    })
    void aFieldIsKnownToItsReleasesAlone(String apiVersion, String kind, String path, String expected) {
        assertThat(releases().stream().map(ReleaseNumber::toString))
                .filteredOn(release -> Schemas.kubernetes(release)
                        .find(apiVersion, kind)
                        .map(found -> found.versions().get(apiVersion))
                        .filter(version -> has(version.schema(), path))
                        .isPresent())
                .containsExactly(expected.split(" ", 0));
    }

    private static boolean has(Schema root, String path) {
        Schema schema = root;
        for (String name : path.split("\\.", 0)) {
            schema = schema == null ? null : inside(schema).member(name);
        }
        return schema != null;
    }

    /** The numbers of these few were not published when the tables were made. */
    @ParameterizedTest
    @MethodSource("releases")
    void everyServedFieldHasAProtobufNumber(ReleaseNumber release) {
        Schemas schemas = Schemas.kubernetes(release.toString());
        JsonLines numbers = Release.of(schemas).readProtobuf();
        Set<String> seen = new HashSet<>();
        Set<String> without = new TreeSet<>();
        for (Kind kind : schemas.kinds()) {
            kind.versions().values().stream()
                    .filter(KindVersion::isStable)
                    .forEach(version -> collect(version.schema(), numbers, seen, without));
        }

        assertThat(seen).hasSizeGreaterThan(400);
        assertThat(without)
                .isSubsetOf(
                        release.minor() <= 34
                                ? Set.of()
                                : Set.of(
                                        "apiextensions.v1.CustomResourceDefinitionCondition.observedGeneration",
                                        "apiextensions.v1.CustomResourceDefinitionStatus.observedGeneration",
                                        "authentication.v1.TokenRequestSpec.attestations",
                                        "batch.v1.JobSchedulingConfiguration.disruptionMode",
                                        "batch.v1.JobSchedulingConfiguration.resourceClaims",
                                        "batch.v1.JobSchedulingConfiguration.schedulingConstraints",
                                        "batch.v1.JobSchedulingConfiguration.schedulingPolicy",
                                        "core.v1.NodeSystemInfo.runningInUserNamespace",
                                        "resource.v1.DeviceClaim.derivedAttributes",
                                        "resource.v1.DeviceCounterConsumption.compatibilityGroups",
                                        "resource.v1.DeviceSubRequest.derivedAttributes",
                                        "resource.v1.ExactDeviceRequest.derivedAttributes"));
    }

    private static void collect(Schema field, JsonLines numbers, Set<String> seen, Set<String> without) {
        Schema record = inside(field);
        String message = record.definitionName().replaceFirst(".*\\.(\\w+\\.\\w+\\.\\w+)$", "$1");
        if (seen.add(message)) {
            record.resolved().properties().forEach((name, member) -> {
                if (!name.matches("apiVersion|kind") && !isNumbered(numbers, message, name)) {
                    without.add(message + "." + name);
                }
                collect(member, numbers, seen, without);
            });
        }
    }

    private static boolean isNumbered(JsonLines numbers, String message, String field) {
        JsonNode row = numbers.get(message);
        return row.has(field)
                || row.valueStream()
                        .map(facts -> facts.asText().split(" ", 3))
                        .anyMatch(words -> words[1].equals("inline") && isNumbered(numbers, words[2], field));
    }

    private static Schema inside(Schema field) {
        return field.items() != null
                ? field.items()
                : field.additionalProperties() != null ? field.additionalProperties() : field;
    }

    @ParameterizedTest
    @MethodSource("releases")
    void everyKindCanBeValidated(ReleaseNumber release) {
        Schemas schemas = Schemas.kubernetes(release.toString());
        ApplyHandler handler = ApplyHandler.of(schemas);
        for (Kind kind : schemas.kinds()) {
            for (String apiVersion : kind.versions().keySet()) {
                assertThat(handler.validate(
                                Manifests.yaml("{apiVersion: %s, kind: %s, metadata: {name: a}, misspelt: 1}"
                                        .formatted(apiVersion, kind.name()))))
                        .anyMatch(problem -> problem.path().toString().equals(".misspelt"));
            }
        }
    }

    /** The table holds what each server's {@code /metrics} said. */
    @ParameterizedTest
    @ValueSource(strings = {"1.32", "1.33", "1.34"})
    void theGatesAreThoseOfTheRealServer(String name) {
        JsonNode told = new JsonLines(ReleasesTest.class.getResourceAsStream("/feature-gates.tsv")).get(name);
        ReleaseNumber release = ReleaseNumber.parse(name);

        for (FeatureGate gate : FeatureGate.values()) {
            assertThat(FeatureGate.of(release).contains(gate)).as("%s", gate).isEqualTo(told.has(gate.toString()));
            assertThat(gate.isOnIn(release))
                    .as("%s", gate)
                    .isEqualTo(told.path(gate.toString()).asBoolean());
        }
    }

    @Test
    void aGateIsSetOnlyWhereTheServerWouldTakeIt() {
        assertThatThrownBy(() -> Cluster.of("1.33", "EnvFiles=true"))
                .hasMessage("Kubernetes 1.33 has no feature gate EnvFiles, which came with 1.34");
        assertThatThrownBy(() -> Cluster.of("1.36", "ImageVolume=false"))
                .hasMessage("the feature gate ImageVolume is locked on in Kubernetes 1.36");
    }

    @Test
    void aNewFieldWhoseRulesAreNotKnownIsKeptAndReportedWhileItChanges() {
        Cluster cluster = Cluster.of("1.35", "GenericWorkload=true");
        String template = """
                {apiVersion: v1, kind: PodTemplate, metadata: {name: p}, template: {spec: {
                  containers: [{name: c, image: i}], workloadRef: {name: %s, podGroup: g}}}}
                """;

        Cluster.Answer created = cluster.create(template.formatted("w"));

        assertThat(created.at("/template/spec/workloadRef/name")).isEqualTo("\"w\"");
        assertThat(created.warnings())
                .containsExactly(
                        ".template.spec.workloadRef: the rules of workloadRef are not known, so only its type is checked");
        assertThat(cluster.apply(created.object(), template.formatted("w")).warnings())
                .isEmpty();
        assertThat(cluster.create(template.formatted("[]")).causes())
                .containsExactly("TypeInvalid template.spec.workloadRef.name");
    }
}
