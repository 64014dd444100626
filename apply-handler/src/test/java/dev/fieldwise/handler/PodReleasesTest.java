package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.yaml;
import static dev.fieldwise.handler.PodSpecReleasesTest.pod;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each release does to a Pod's resources, its status and its subresources. */
class PodReleasesTest {
    private static final Cluster V32 = Cluster.of("1.32");
    private static final Cluster V33 = Cluster.of("1.33");
    private static final Cluster V34 = Cluster.of("1.34");
    private static final Cluster V35 = Cluster.of("1.35");
    private static final Cluster V36 = Cluster.of("1.36");
    private static final Cluster V37 = Cluster.of("1.37");
    private static final String PLAIN = pod("", "");

    private static Cluster.Answer status(Cluster cluster, String pod, String status) {
        return cluster.patch(cluster.create(pod).object(), Subresource.STATUS, "{status: {" + status + "}}");
    }

    private static Cluster.Answer resize(Cluster cluster, String pod, String spec) {
        return cluster.patch(cluster.create(pod).object(), Subresource.RESIZE, "{spec: {" + spec + "}}");
    }

    @Test
    void aPodHasAGenerationSince133() {
        WriteRequest creation =
                WriteRequest.of(Verb.CREATE, yaml(PLAIN), "test").assigning("uid");

        assertThat(V32.write(null, creation).at("/metadata/generation")).isEmpty();
        assertThat(V33.write(null, creation).at("/metadata/generation")).isEqualTo("1");
    }

    @Test
    void anEphemeralContainerHasAnOwnerSince133() {
        String patch = "{spec: {ephemeralContainers: [{name: e, image: e}]}}";

        assertThat(V32.patch(V32.create(PLAIN).object(), Subresource.EPHEMERALCONTAINERS, patch)
                        .at("/metadata/managedFields"))
                .doesNotContain("ephemeralContainers");
        assertThat(V33.patch(V33.create(PLAIN).object(), Subresource.EPHEMERALCONTAINERS, patch)
                        .at("/metadata/managedFields"))
                .contains("ephemeralContainers");
    }

    @Test
    void anEphemeralContainerHasNoRestartPolicy() {
        String patch = "{spec: {ephemeralContainers: [{name: e, image: e, restartPolicy: Always}]}}";
        JsonNode pod = V34.create(PLAIN).object();

        assertThat(V34.patch(pod, Subresource.EPHEMERALCONTAINERS, patch)
                        .at("/spec/ephemeralContainers/0/restartPolicy"))
                .isEmpty();
        assertThat(V35.patch(pod, Subresource.EPHEMERALCONTAINERS, patch).causes())
                .containsExactly("Forbidden spec.ephemeralContainers[0].restartPolicy");
    }

    @Test
    void aMemoryLimitIsLoweredInPlaceInAllBut133() {
        String pod = pod("resources: {requests: {memory: 1Mi}, limits: {memory: 3Mi}}", "");
        String lower = "containers: [{name: a, image: a, resources: {requests: {memory: 1Mi}, limits: {memory: 2Mi}}}]";

        assertThat(resize(Cluster.of("1.32", "InPlacePodVerticalScaling=true"), pod, lower)
                        .at("/status/resize"))
                .isEqualTo("\"Proposed\"");
        assertThat(resize(V33, pod, lower).causes())
                .containsExactly("Forbidden spec.containers[0].resources.limits[memory]");
        assertThat(resize(V34, pod, lower).causes()).isEmpty();
    }

    @Test
    void aResizeRefusesOtherResources() {
        assertThat(resize(
                                V35,
                                PLAIN,
                                "containers: [{name: a, image: a, resources: {limits: {ephemeral-storage: 1Gi}}}]")
                        .causes())
                .containsOnly("Forbidden spec");
    }

    @Test
    void anyInitContainerIsResizedSince136() {
        String init = "initContainers: [{name: i, image: i, resources: {requests: {cpu: '%d'}}}]";
        String pod = pod("", init.formatted(1));

        assertThat(resize(V35, pod, init.formatted(2)).causes()).containsExactly("Forbidden spec");
        assertThat(resize(V36, pod, init.formatted(2)).at("/spec/initContainers/0/resources/requests/cpu"))
                .isEqualTo("\"2\"");
    }

    @Test
    void aWholePodIsResizedSince136() {
        String pod = pod("", "resources: {requests: {cpu: '1', memory: 1Gi}}");
        String more = "resources: {requests: {cpu: '2'}}";

        assertThat(resize(V35, pod, more).causes()).containsExactly("Forbidden []");
        assertThat(resize(V36, pod, more).at("/spec/resources/requests/cpu")).isEqualTo("\"2\"");
        assertThat(resize(V36, pod, "resources: {requests: {cpu: null}}").causes())
                .containsExactly("Forbidden spec.resources.requests");
        assertThat(resize(V36, pod, "resources: {limits: {hugepages-2Mi: 2Mi}}").causes())
                .contains("Forbidden spec");
    }

    @Test
    void aVolumeInMemoryIsResizedWithItsGate() {
        Cluster cluster = Cluster.of("1.37", "InPlacePodVerticalScalingMemoryBackedVolumes=true");
        String volume = "volumes: [{name: v, emptyDir: {medium: Memory, sizeLimit: 1Gi}}]";
        String larger = volume.replace("1Gi", "2Gi");
        String limit = "/spec/volumes/0/emptyDir/sizeLimit";

        assertThat(resize(V37, pod("", volume), larger).at(limit)).isEqualTo("\"1Gi\"");
        assertThat(resize(cluster, pod("", volume), larger).at(limit)).isEqualTo("\"2Gi\"");
        assertThat(resize(cluster, pod("", volume.replace("medium: Memory,", "")), larger)
                        .causes())
                .containsExactly("Forbidden spec");
        assertThat(resize(cluster, pod("", volume.replace("sizeLimit: 1Gi", "")), larger)
                        .causes())
                .containsExactly("Forbidden spec");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            limits: {cpu: 2}                     | requests: {cpu: 3}     | /limits/cpu             | | 3
            requests: {cpu: 1}, limits: {cpu: 4} | requests: {cpu: 3}     | /limits/cpu             | | 4
            requests: {cpu: 1}                   | requests: {cpu: 3}     | /limits/cpu             | |
            requests: {cpu: 1}                   | requests: {memory: 1M} | /requests/cpu           | | 1
            requests: {cpu: 1}                   | limits: {memory: 1M}   | /requests/memory        | 1M | 1M
            limits: {cpu: 1, hugepages-2Mi: 2Mi} | requests: {cpu: 1}     | /requests/hugepages-2Mi | 2Mi | 2Mi
            limits: {cpu: 1}                     |                        | /requests/cpu           | |
            """)
    void aWholePodHasOtherDefaultsSince137(
            String ofContainer, String ofPod, String place, String before, String since) {
        String pod = pod("resources: {" + ofContainer + "}", "resources: {" + (ofPod == null ? "" : ofPod) + "}");

        assertThat(V36.create(pod).object().at("/spec/resources" + place).textValue())
                .isEqualTo(before);
        assertThat(V37.create(pod).object().at("/spec/resources" + place).textValue())
                .isEqualTo(since);
    }

    @Test
    void theDefaultsOf137ComeAfterOwnershipAndOnAResize() {
        String pod = pod("", "resources: {limits: {cpu: 1}}");

        assertThat(V36.create(pod).at("/metadata/managedFields")).contains("f:requests");
        assertThat(V37.create(pod).at("/metadata/managedFields")).doesNotContain("f:requests");
        assertThat(resize(V37, pod("", "resources: {requests: {cpu: 1}}"), "resources: {limits: {memory: 1M}}")
                        .at("/spec/resources/requests/memory"))
                .isEqualTo("\"1M\"");
    }

    @Test
    void anUpdateGetsThePodsResourcesBackSince137() {
        JsonNode pod = V37.create(pod("", "resources: {limits: {cpu: 1}}")).object();

        assertThat(V36.patch(pod, Subresource.NONE, "{spec: {resources: null}}").causes())
                .containsExactly("Forbidden spec");
        assertThat(V37.patch(pod, Subresource.NONE, "{spec: {resources: null}}").at("/spec/resources/limits/cpu"))
                .isEqualTo("\"1\"");
    }

    @Test
    void emptyResourcesDoNotDecideTheClassSince137() {
        String pod = pod("resources: {requests: {cpu: 1}}", "resources: {}");

        assertThat(V36.create(pod).at("/status/qosClass")).isEqualTo("\"BestEffort\"");
        assertThat(V37.create(pod).at("/status/qosClass")).isEqualTo("\"Burstable\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.35 | InPlacePodLevelResourcesVerticalScaling | resources: {requests: {cpu: 1}} | /resources
            1.35 | InPlacePodLevelResourcesVerticalScaling | allocatedResources: {cpu: 1} | /allocatedResources
            1.36 | DRANodeAllocatableResources | nodeAllocatableResourceClaimStatuses: [{resourceClaimName: c}] | /nodeAllocatableResourceClaimStatuses
            1.36 | ImageVolumeWithDigest | containerStatuses: [{name: a, volumeMounts: [{name: v, mountPath: /v, volumeStatus: {image: {imageRef: i}}}]}] | /containerStatuses/0/volumeMounts/0/volumeStatus
            1.36 | ResourceHealthStatusMessage | containerStatuses: [{name: z, allocatedResourcesStatus: [{name: x, resources: [{resourceID: r, health: Healthy, message: m}]}]}] | /containerStatuses/0/allocatedResourcesStatus/0/resources/0/message
            1.37 | CSIVolumeHealth | volumeHealth: [{name: v}] | /volumeHealth
            """)
    void aNewFieldOfTheStatusNeedsItsGate(String release, String gate, String status, String place) {
        assertThat(status(Cluster.of(release, gate + "=true"), PLAIN, status).at("/status" + place))
                .isNotEmpty();
        assertThat(status(Cluster.of(release, gate + "=false"), PLAIN, status).at("/status" + place))
                .isEmpty();
    }

    @Test
    void evenAStoredHealthOfResourcesGoesWithoutItsGate() {
        JsonNode pod = status(V36, PLAIN, "containerStatuses: [{name: z, allocatedResourcesStatus: [{name: x}]}]")
                .object();
        String health = "/status/containerStatuses/0/allocatedResourcesStatus";

        assertThat(V34.patch(pod, Subresource.NONE, "{metadata: {labels: {a: b}}}")
                        .at(health))
                .isEmpty();
        assertThat(pod.at(health)).isNotEmpty();
    }

    @Test
    void aBoundPodIsNominatedForNoNodeSince135() {
        String bound = pod("", "nodeName: node");

        assertThat(status(V34, bound, "nominatedNodeName: other").causes()).isEmpty();
        assertThat(status(V35, PLAIN, "nominatedNodeName: other").causes()).isEmpty();
        assertThat(status(V35, bound, "nominatedNodeName: other").causes())
                .containsExactly("Forbidden status.nominatedNodeName");
    }

    @Test
    void aBadClaimNameIsItsOwnCauseSince136() {
        String pod = pod("", "resourceClaims: [{name: g, resourceClaimName: c}]");
        String status = "resourceClaimStatuses: [{name: g, resourceClaimName: B_d}]";

        assertThat(status(V35, pod, status).causes()).containsExactly("Invalid status.resourceClaimStatuses[0].name");
        assertThat(status(V36, pod, status).causes())
                .containsExactly("Invalid status.resourceClaimStatuses[0].resourceClaimName");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            resourceClaimStatuses | [{name: g, resourceClaimName: c}]
            extendedResourceClaimStatus | {resourceClaimName: c, requestMappings: [{containerName: a, resourceName: example.com/x, requestName: r}]}
            nodeAllocatableResourceClaimStatuses | [{resourceClaimName: c}]
            """)
    void theStatusesOfClaimsAreKeptSince137(String field, String value) {
        String pod =
                pod("resources: {limits: {example.com/x: 1}}", "resourceClaims: [{name: g, resourceClaimName: c}]");
        for (String release : new String[] {"1.36", "1.37"}) {
            Cluster cluster = Cluster.of(release, "DRANodeAllocatableResources=true");
            JsonNode stored = status(cluster, pod, field + ": " + value).object();
            JsonNode after = cluster.patch(stored, Subresource.STATUS, "{status: {" + field + ": null}}")
                    .object();

            assertThat(after.path("status").has(field)).isEqualTo(release.equals("1.37"));
        }
    }

    @Test
    void aUserIdHas32BitsSince137() {
        String status = "containerStatuses: [{name: a, user: {linux: {uid: 4294967295, gid: 1}}}]";

        assertThat(status(V36, PLAIN, status).causes())
                .containsExactly("Invalid status.containerStatuses[0].user.linux.uid");
        assertThat(status(V37, PLAIN, status).causes()).isEmpty();
    }

    @Test
    void aStoredSloppyAddressIsForgivenInTheStatus() {
        String status = "podIP: 010.0.0.1, hostIP: 010.0.0.1, hostIPs: [{ip: 010.0.0.1}]";

        assertThat(status(V36, PLAIN, status).causes())
                .containsExactlyInAnyOrder("Invalid status.podIPs[0]", "Invalid status.hostIPs[0]");
        assertThat(V36.patch(status(V35, PLAIN, status).object(), Subresource.STATUS, "{status: {message: m}}")
                        .causes())
                .isEmpty();
    }
}
