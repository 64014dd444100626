package dev.fieldwise.handler;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What releases and gates change in the kinds that have no pods, where no recording can show it. */
class KindReleasesTest {
    private static final Map<String, Cluster> CLUSTERS = new HashMap<>();
    private static final String DRA = "apiVersion: resource.k8s.io/v1, kind: ";

    /** Each has a place for what a test adds. */
    private static final Map<String, String> OBJECTS = Map.ofEntries(
            Map.entry("Service", "apiVersion: v1, kind: Service, spec: {ports: [{port: 80}], %s}"),
            Map.entry("Node", "apiVersion: v1, kind: Node, %s"),
            Map.entry("Binding", "apiVersion: v1, kind: Binding, %s"),
            Map.entry("Ingress", "apiVersion: networking.k8s.io/v1, kind: Ingress, spec: {%s}"),
            Map.entry("Policy", "apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, spec: {%s}"),
            Map.entry("CIDR", "apiVersion: networking.k8s.io/v1, kind: ServiceCIDR, spec: {cidrs: [10.0.0.0/16]}, %s"),
            Map.entry("Driver", "apiVersion: storage.k8s.io/v1, kind: CSIDriver, spec: {%s}"),
            Map.entry("CSINode", "apiVersion: storage.k8s.io/v1, kind: CSINode, spec: {drivers: []}, %s"),
            Map.entry("Token", "apiVersion: authentication.k8s.io/v1, kind: TokenRequest, spec: {audiences: [a], %s}"),
            Map.entry(
                    "HPA",
                    "apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {maxReplicas: 5, scaleTargetRef: {apiVersion: a/v1, kind: A, name: a}, %s}"),
            Map.entry("Class", DRA + "DeviceClass, spec: {%s}"),
            Map.entry("Rule", DRA + "DeviceTaintRule, spec: {taint: {key: a, %s}}"),
            Map.entry("Claim", DRA + "ResourceClaim, spec: {devices: {%s}}"),
            Map.entry(
                    "Request",
                    DRA
                            + "ResourceClaimTemplate, spec: {spec: {devices: {requests: [{name: r, exactly: {deviceClassName: c, %s}}]}}}"),
            Map.entry(
                    "Slice",
                    DRA
                            + "ResourceSlice, spec: {driver: a.b, nodeName: a, pool: {name: p, resourceSliceCount: 1}, %s}"));

    /** Such as {@code 1.36 DRADeviceTaints=false}. */
    private static Cluster cluster(String settings) {
        List<String> words = List.of(settings.split(" ", 0));
        return CLUSTERS.computeIfAbsent(
                settings,
                unused ->
                        Cluster.of(words.get(0), words.subList(1, words.size()).toArray(String[]::new)));
    }

    private static String object(String kind, String part) {
        return kind.equals("Device")
                ? object("Slice", "devices: [{name: d, " + part + "}]")
                : "{metadata: {name: a}, " + OBJECTS.get(kind).formatted(part) + "}";
    }

    private static String repeated(int times, String item) {
        return IntStream.range(0, times)
                .mapToObj(index -> item.replace("#", "" + index))
                .collect(Collectors.joining(", "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.34 | 1.35 | HPA | behavior: {scaleUp: {tolerance: 1}} | tolerance
            1.34 | 1.35 | Driver | nodeAllocatableUpdatePeriodSeconds: 10 | nodeAllocatableUpdatePeriodSeconds
            1.35 CSIServiceAccountTokenSecrets=false | 1.35 | Driver | tokenRequests: [{audience: a}], serviceAccountTokenInSecrets: true | serviceAccountTokenInSecrets
            1.36 | 1.37 | Driver | preventPodSchedulingIfMissing: true | preventPodSchedulingIfMissing
            1.35 | 1.36 | Node | status: {declaredFeatures: [A]} | declaredFeatures
            1.37 KubeletInUserNamespace=false | 1.37 | Node | status: {nodeInfo: {runningInUserNamespace: true}} | runningInUserNamespace
            1.37 | 1.37 InPlacePodVerticalScalingSchedulerPreemption=true | Node | spec: {podPreemptionPolicy: {}} | podPreemptionPolicy
            1.37 | 1.37 APIServerWebhookAuthenticationToken=true | Token | attestations: {a: [b]} | attestations
            1.35 | 1.36 | Class | extendedResourceName: a.b/c | extendedResourceName
            1.35 | 1.34 | Request | tolerations: [{key: a}] | tolerations
            1.35 | 1.36 | Request | tolerations: [{key: a}] | tolerations
            1.35 | 1.36 | Request | capacity: {requests: {a: 1}} | capacity
            1.37 | 1.37 DRADerivedAttributes=true | Request | derivedAttributes: [{name: a}] | derivedAttributes
            1.35 | 1.36 | Claim | constraints: [{matchAttribute: a.b/c, distinctAttribute: a.b/d}] | distinctAttribute
            1.35 | 1.36 | Device | taints: [{key: a, effect: None}] | taints
            1.35 | 1.36 | Device | bindsToNode: true | bindsToNode
            1.35 | 1.36 | Device | allowMultipleAllocations: true | allowMultipleAllocations
            1.35 | 1.36 | Device | consumesCounters: [{counterSet: s, counters: {c: {value: 1}}}] | consumesCounters
            1.36 | 1.36 DRANodeAllocatableResources=true | Device | nodeAllocatableResourceMappings: {cpu: {}} | nodeAllocatableResourceMappings
            1.37 | 1.37 DRANodeAllocatableResources=true | Device | nodeAllocatableResources: {cpu: {}} | nodeAllocatableResources
            1.37 | 1.37 DRADeviceCompatibilityGroups=true | Device | consumesCounters: [{counterSet: s, counters: {c: {value: 1}}, compatibilityGroups: [a]}] | compatibilityGroups
            1.36 | 1.36 DRAListTypeAttributes=true | Device | attributes: {a: {int: 1, ints: [1]}} | ints
            1.37 | 1.37 DRAOptionalNodeOperations=true | Slice | skipNodeOperations: ['*'] | skipNodeOperations
            1.37 | 1.37 DRAPartitionableDevicesType=true | Slice | partitionTypeAttribute: a.b/c | partitionTypeAttribute
            """)
    void aFieldIsKeptOnlyWithItsGate(String drops, String keeps, String kind, String part, String field) {
        assertThat(cluster(drops).create(object(kind, part)).object().findValue(field))
                .isNull();
        assertThat(cluster(keeps).create(object(kind, part)).object().findValue(field))
                .isNotNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.36 | 1.35 | Service | externalIPs: [01.2.3.4] | Invalid spec.externalIPs[0]
            1.36 | 1.35 | Node | spec: {podCIDRs: [10.0.0.1/8]} | Invalid spec.podCIDRs[0]
            1.35 | 1.36 | Ingress | defaultBackend: {service: {name: 1a, port: {number: 1}}} | Invalid spec.defaultBackend.service.name
            1.37 | 1.36 | Binding | target: {name: Not_A_Node} | Invalid target.name
            1.36 | 1.37 | HPA | minReplicas: 0, metrics: [{type: External, external: {metric: {name: m}, target: {type: Value, value: 1}}}] | Invalid spec.minReplicas
            1.35 | 1.35 CSIServiceAccountTokenSecrets=false | Driver | serviceAccountTokenInSecrets: false | Invalid spec.serviceAccountTokenInSecrets
            1.34 DRADeviceTaints=true | 1.36 | Device | taints: [{key: a, effect: None}] | NotSupported spec.devices[0].taints[0].effect
            1.36 | 1.34 DRAPartitionableDevices=true | Slice | devices: [{name: d}], sharedCounters: [{name: s, counters: {c: {value: 1}}}] | Invalid spec
            1.37 | 1.36 | Device | allowMultipleAllocations: true, capacity: {a: {value: 9, requestPolicy: {default: 1, validRange: {min: -1}}}} | Invalid spec.devices[0].capacity[a].requestPolicy.validRange.min
            1.37 | 1.37 DRAFractionalCapacityRange=true | Device | allowMultipleAllocations: true, capacity: {a: {value: 9, requestPolicy: {default: 100m, validValues: [100m, 200m]}}} | Duplicate spec.devices[0].capacity[a].requestPolicy.validValues[1]
            """)
    void oneRefusesWhatTheOtherTakes(String refuses, String takes, String kind, String part, String cause) {
        assertThat(cluster(refuses).create(object(kind, part)).causes()).containsExactly(cause);
        assertThat(cluster(takes).create(object(kind, part)).causes()).isEmpty();
    }

    /** The item is repeated in place of the {@code @}. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.34 DRADeviceTaints=true | 4 | Device | taints: [@] | {key: a#, effect: NoSchedule}
            1.35 DRADeviceTaints=true | 16 | Device | taints: [@] | {key: a#, effect: NoSchedule}
            1.34 DRADeviceTaints=true | 128 | Slice | devices: [@] | {name: d#, taints: [{key: a, effect: NoSchedule}]}
            1.36 | 64 | Slice | devices: [@] | {name: d#, taints: [{key: a, effect: NoSchedule}]}
            1.36 | 64 | Slice | devices: [@] | {name: d#, consumesCounters: [{counterSet: s, counters: {c: {value: 1}}}]}
            1.36 | 128 | Slice | devices: [@] | {name: d#}
            1.34 DRAPartitionableDevices=true | 32 | Slice | sharedCounters: [@] | {name: s#, counters: {c: {value: 1}}}
            1.36 | 8 | Slice | sharedCounters: [@] | {name: s#, counters: {a: {value: 1}, b: {value: 1}, c: {value: 1}, d: {value: 1}, e: {value: 1}}}
            1.36 | 32 | Slice | sharedCounters: [{name: s, counters: {@}}] | c#: {value: 1}
            1.36 | 2 | Device | consumesCounters: [@] | {counterSet: s#, counters: {c: {value: 1}}}
            1.36 | 32 | Device | consumesCounters: [{counterSet: s, counters: {@}}] | c#: {value: 1}
            1.36 DRAListTypeAttributes=true | 47 | Device | attributes: {a: {int: 1}, b: {ints: [@]}} | 1#
            """)
    void aSliceHasLimits(String settings, int most, String kind, String part, String item) {
        assertThat(cluster(settings)
                        .create(object(kind, part.replace("@", repeated(most, item))))
                        .causes())
                .isEmpty();
        assertThat(cluster(settings)
                        .create(object(kind, part.replace("@", repeated(most + 1, item))))
                        .causes())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.34 | Service | trafficDistribution: PreferClose |
            1.35 | Service | trafficDistribution: PreferClose | PreferSameZone
            1.35 | Service | externalIPs: [1.2.3.4] |
            1.36 | Service | externalIPs: [1.2.3.4] | externalIPs
            1.36 | Service | externalIPs: [1.2.3.4], clusterIP: None | headless
            1.36 | Service | externalIPs: [1.2.3.4], type: ExternalName, externalName: a | ExternalName
            1.34 | Driver | tokenRequests: [{audience: a}] |
            1.35 | Driver | tokenRequests: [{audience: a}] | serviceAccountTokenInSecrets
            1.35 | Driver | tokenRequests: [{audience: a}], serviceAccountTokenInSecrets: false |
            1.37 | CSINode | status: {} |
            """)
    void aReleaseSaysWhatItDeprecates(String release, String kind, String part, String word) {
        List<Diagnostic> found = cluster(release).handler().diagnose(Manifests.yaml(object(kind, part)));

        assertThat(found)
                .hasSize(word == null ? 0 : 1)
                .allMatch(each -> !each.isRefusal() && each.message().contains(word));
    }

    @Test
    void anUpdateWarnsOfExternalIpsButNotOfTheSameTokenRequests() {
        Cluster cluster = cluster("1.36");
        String service = object("Service", "externalIPs: [1.2.3.4]");
        String driver = object("Driver", "tokenRequests: [{audience: a}]");

        assertThat(cluster.apply(cluster.create(service).object(), service).warnings())
                .hasSize(1);
        assertThat(cluster.apply(cluster.create(driver).object(), driver).warnings())
                .isEmpty();
    }

    /** As a server of 1.34 answered once its gate was turned on. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Service | externalIPs: [01.1.1.1] | externalIPs: [2.2.2.2, 01.1.1.1] | 0
            Service | externalIPs: [01.1.1.1] | externalIPs: [01.1.1.1, 02.1.1.1] | 1
            Service | clusterIP: 10.096.3.3 | clusterIP: 10.096.3.3, selector: {a: b} | 0
            Service | type: LoadBalancer, loadBalancerSourceRanges: [10.0.0.1/8] | type: LoadBalancer, loadBalancerSourceRanges: [' 10.0.0.1/8'] | 0
            Node | spec: {podCIDRs: [10.0.0.1/8]} | spec: {unschedulable: true} | 1
            Policy | egress: [{to: [{ipBlock: {cidr: 10.0.0.1/8}}]}] | podSelector: {matchLabels: {a: b}} | 1
            """)
    void someFieldsForgiveAStoredAddress(String kind, String stored, String applied, int faults) {
        ObjectNode live = cluster("1.35").create(object(kind, stored)).object();

        assertThat(cluster("1.36").apply(live, object(kind, applied)).causes()).hasSize(faults);
    }

    @Test
    void aServicesNameMayStartWithADigit() {
        String service = object("Service", "").replace("name: a", "name: 1a");

        assertThat(cluster("1.35").create(service).causes()).containsExactly("Invalid metadata.name");
        assertThat(cluster("1.36").create(service).causes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"labels", "annotations"})
    void aBindingsMetadataIsChecked(String map) {
        String binding =
                "{apiVersion: v1, kind: Binding, metadata: {name: a, %s: {a b: c}}, target: {name: a}}".formatted(map);

        assertThat(cluster("1.36").create(binding).causes()).isEmpty();
        assertThat(cluster("1.37").create(binding).causes()).containsExactly("Invalid metadata." + map);
    }

    @Test
    void anAutoscalerCountsGenerations() {
        Cluster cluster = cluster("1.37");
        String changed = object("HPA", "minReplicas: 2");
        ObjectNode live = cluster.create(object("HPA", "")).object();
        live.withObjectProperty("metadata").put("uid", "u");

        assertThat(cluster("1.36").apply(live, changed).at("/metadata/generation"))
                .isEmpty();
        assertThat(cluster.apply(live, changed).at("/metadata/generation")).isEqualTo("1");
        live.withObjectProperty("metadata").put("generation", 1);
        assertThat(cluster.apply(live, changed).at("/metadata/generation")).isEqualTo("2");
        assertThat(cluster.apply(live, object("HPA", "minReplicas: 1")).at("/metadata/generation"))
                .isEqualTo("1");
        assertThat(cluster.create(object("HPA", "minReplicas: 0")).causes()).containsExactly("Forbidden spec.metrics");
    }

    @Test
    void aDriverGetsOneMoreDefault() {
        String pointer = "/spec/preventPodSchedulingIfMissing";

        assertThat(cluster("1.36").create(object("Driver", "")).at(pointer)).isEmpty();
        assertThat(cluster("1.37").create(object("Driver", "")).at(pointer)).isEqualTo("false");
    }

    @ParameterizedTest
    @CsvSource({"1.37, false", "1.37 CSIVolumeHealth=true, true"})
    void aCsiNodeKeepsItsHealthOnlyWithTheGate(String settings, boolean isKept) {
        ObjectNode stored = cluster(settings)
                .create(object("CSINode", "status: {storageHealth: [{name: a}]}"))
                .object();

        assertThat(stored.path("status").has("storageHealth")).isEqualTo(isKept);
    }

    @ParameterizedTest
    @CsvSource({"1.35, true", "1.36, false"})
    void aServiceCidrTakesItsStatus(String release, boolean isTaken) {
        ObjectNode stored = cluster(release)
                .apply(null, object("CIDR", "status: {conditions: [{type: A}]}"))
                .object();

        assertThat(stored.path("status").has("conditions")).isEqualTo(isTaken);
        assertThat(stored.findValue("f:status") != null).isEqualTo(isTaken);
    }

    @Test
    void aNewEffectRenewsTheTimeOfATaint() {
        Cluster cluster = cluster("1.37");
        String time = "\"2020-01-01T00:00:00Z\"";
        String other = "\"2021-01-01T00:00:00Z\"";
        String pointer = "/spec/taint/timeAdded";
        ObjectNode live = cluster.create(object("Rule", "effect: None, timeAdded: " + time))
                .object();

        assertThat(cluster.apply(live, object("Rule", "effect: None, value: b")).at(pointer))
                .isEqualTo(time);
        assertThat(cluster.apply(live, object("Rule", "effect: NoExecute")).at(pointer))
                .isGreaterThan(other);
        assertThat(cluster.apply(live, object("Rule", "effect: NoExecute, timeAdded: " + other))
                        .at(pointer))
                .isEqualTo(other);
    }

    @ParameterizedTest
    @CsvSource({"1.36, Invalid", "1.37, Required"})
    void anOwnerNeedsAName(String release, String reason) {
        assertThat(cluster(release)
                        .create(
                                "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, ownerReferences: [{apiVersion: v1, kind: A, uid: u}]}}")
                        .causes())
                .containsOnly(reason + " metadata.ownerReferences.name");
    }

    @ParameterizedTest
    @CsvSource({
        "1.37, certificates.k8s.io/v1, ClusterTrustBundle, signerName",
        "1.37, certificates.k8s.io/v1, PodCertificateRequest, podName",
        "1.37, resource.k8s.io/v1, DeviceTaintRule, taint",
        "1.37, storagemigration.k8s.io/v1, StorageVersionMigration, resource",
        "1.33, resource.k8s.io/v1beta2, DeviceClass, selectors"
    })
    void aKindWhoseRulesAreNotAllKnownSaysSo(String release, String apiVersion, String kind, String field) {
        String name = release.equals("1.33") ? "a" : "example.com:signer:abc";
        String object =
                "{apiVersion: " + apiVersion + ", kind: " + kind + ", metadata: {name: '" + name + "'}, spec: {%s}}";

        assertThat(cluster(release).apply(null, object.formatted("")).causes()).isEmpty();
        assertThat(cluster(release).handler().diagnose(Manifests.yaml(object.formatted(""))))
                .anyMatch(each -> each.code() == Code.PARTLY_CHECKED);
        assertThat(cluster(release).create(object.formatted(field + ": 1")).causes())
                .containsExactly("TypeInvalid spec." + field);
    }

    @ParameterizedTest
    @CsvSource({
        "1.33, resource.k8s.io/v1beta2, DeviceClass, false",
        "1.34, resource.k8s.io/v1, DeviceClass, true",
        "1.37, resource.k8s.io/v1, DeviceTaintRule, true"
    })
    void aStockClusterServesStableVersions(String release, String apiVersion, String name, boolean isServed) {
        Schemas schemas = Schemas.kubernetes(release);
        Kind kind = schemas.find(apiVersion, name).orElseThrow();

        assertThat(Release.of(schemas).serves(kind, kind.versions().get(apiVersion)))
                .isEqualTo(isServed);
    }
}
