package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.HANDLER;
import static dev.fieldwise.handler.Manifests.apply;
import static dev.fieldwise.handler.Manifests.web;
import static dev.fieldwise.handler.Manifests.write;
import static dev.fieldwise.handler.Manifests.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.schema.Schemas;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Clusters that allow more than a stock one of the bundled release, and objects stored under laxer rules. */
class OtherClustersTest {
    private static final ObjectNode WITH_IMAGE_VOLUME = yaml("""
            {apiVersion: v1, kind: PodTemplate, metadata: {name: p}, template: {spec: {
              containers: [{name: c, image: i, volumeMounts: [{name: v, mountPath: /v}]}],
              volumes: [{name: v, image: {reference: "model:1"}}]}}}
            """);

    @Test
    void aFeatureThatIsOffIsDroppedAndItsGateNamed() {
        WriteResult.Written written = write(null, WriteRequest.apply(WITH_IMAGE_VOLUME, "me"));

        assertThat(written.object().at("/template/spec").has("volumes")).isFalse();
        assertThat(written.warnings())
                .containsExactly(
                        "an image volume is dropped, since the feature gate ImageVolume is off in a stock cluster; it is kept from Kubernetes 1.35 on");
    }

    @Test
    void aFeatureThatIsOnIsKeptAndDefaultedAndThenStays() {
        ApplyHandler gated = builder().featureGate("ImageVolume", true).build();

        ObjectNode live =
                ((WriteResult.Written) gated.write(null, WriteRequest.apply(WITH_IMAGE_VOLUME, "me"))).object();

        assertThat(live.at("/template/spec/volumes/0/image/pullPolicy").asText())
                .isEqualTo("IfNotPresent");
        assertThat(apply(live, WITH_IMAGE_VOLUME, "me").get("template")).isEqualTo(live.get("template"));
    }

    @Test
    void aServiceThatNeedsIpv6IsRefusedOnlyWhereTheClusterIsKnownToLackIt() {
        WriteRequest request = WriteRequest.apply(
                yaml(
                        "{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {ipFamilyPolicy: RequireDualStack, ports: [{port: 1}]}}"),
                "me");

        assertThat(write(null, request).warnings())
                .containsExactly(".spec.ipFamilies: this Service is refused unless the cluster has both IPv4 and IPv6");
        assertThatThrownBy(() -> builder().ipv4Only().build().write(null, request))
                .hasMessageStartingWith(".spec.ipFamilyPolicy: ");
    }

    @Test
    void aValueOutsideTheStockRangesIsRefusedOnlyWhereTheRangesAreKnown() {
        WriteRequest request = WriteRequest.apply(yaml("""
                {apiVersion: v1, kind: Service, metadata: {name: s},
                 spec: {type: NodePort, clusterIP: 172.20.0.9, ports: [{port: 1, nodePort: 5432}]}}
                """), "me");
        ApplyHandler known = builder().serviceRange("172.20.0.0/16").build();

        WriteResult.Written created = write(null, request);
        assertThat(created.warnings())
                .satisfiesExactly(
                        address -> assertThat(address)
                                .startsWith(".spec.clusterIP: ")
                                .contains("10.96.0.0/16"),
                        port -> assertThat(port).contains("nodePort 5432", "from 30000 to 32767"));
        assertThatThrownBy(() -> known.write(null, request))
                .hasMessageEndingWith(".nodePort: must be from 30000 to 32767");
        assertThat(((WriteResult.Written) known.write(null, request.dryRun(true))).warnings())
                .isEmpty();
        assertThat(write(created.object(), request).warnings()).isEmpty();
        assertThat(((WriteResult.Written) known.write(created.object(), request)).warnings())
                .isEmpty();
    }

    @Test
    void anObjectMustFitInARequestAndIsWarnedOfIfEtcdMayNotTakeIt() {
        assertThat(write(null, revision("x".repeat(1_500_000))).warnings()).isEmpty();
        assertThat(write(null, revision("x".repeat(1_600_000))).warnings())
                .singleElement()
                .asString()
                .contains("etcd");
        assertThat(write(null, revision("<".repeat(600_000))).warnings())
                .singleElement()
                .asString()
                .contains("kubectl");
        assertThatThrownBy(() -> write(null, revision("é".repeat(1_600_000)).dryRun(true)))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(413));
    }

    @Test
    void anObjectThatIsLargerThanARequestCanStillLoseItsFinalizer() {
        ObjectNode live = (ObjectNode) revision("x".repeat(3_200_000)).body();
        live.withObjectProperty("metadata").put("deletionTimestamp", "2025-01-01T00:00:00Z");
        ObjectNode released = live.deepCopy();
        live.withObjectProperty("metadata").putArray("finalizers").add("example.com/a");

        assertThat(write(live, WriteRequest.of(Verb.UPDATE, released, "me")).changed())
                .isTrue();
    }

    private static WriteRequest revision(String text) {
        ObjectNode revision = yaml("{apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: r}, revision: 1}");
        revision.putObject("data").put("text", text);
        return WriteRequest.apply(revision, "me");
    }

    @Test
    void adminAccessGoesByTheNamespacesLabelIfThatIsKnown() {
        WriteRequest request = WriteRequest.apply(yaml("""
                {apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: c, namespace: ops},
                 spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu, adminAccess: true}}]}}}
                """), "me");
        Function<String, ApplyHandler> allowingIn = allowed -> builder()
                .namespaceLabels(name -> Map.of("resource.kubernetes.io/admin-access", "" + name.equals(allowed)))
                .build();

        assertThat(write(null, request).warnings())
                .singleElement()
                .asString()
                .startsWith(".spec.devices.requests[0].exactly.adminAccess: adminAccess is refused unless");
        assertThat(((WriteResult.Written) allowingIn.apply("ops").write(null, request)).warnings())
                .isEmpty();
        assertThatThrownBy(() -> allowingIn.apply("other").write(null, request))
                .hasMessageStartingWith(".spec.devices.requests[0].exactly.adminAccess: ");
    }

    @Test
    void aGateThatIsNotFollowedIsRefused() {
        assertThatThrownBy(() -> builder().featureGate("ImageVolumes", true))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("ImageVolumes is not", "ImageVolume,");
    }

    @Test
    void aKindsOwnRulesCanBeWarningsButThoseOfMetadataCannot() {
        ApplyHandler lenient = builder().validationAsWarnings().build();
        ObjectNode config = web("", "replicas: -1");

        assertThat(((WriteResult.Written) lenient.write(null, WriteRequest.apply(config, "me"))).warnings())
                .containsExactly(".spec.replicas: must be at least 0");
        assertThat(lenient.validate(config)).isEmpty();

        config.withObject("/metadata/labels").put("a b", "c");
        assertThatThrownBy(() -> lenient.write(null, WriteRequest.apply(config, "me")))
                .hasMessageContaining("labels")
                .hasMessageNotContaining("replicas");
    }

    @Test
    void aNewerSchemaBringsItsEnumValuesAndAlternatives() {
        ApplyHandler newer = ApplyHandler.of(Schemas.kubernetes().with(yaml("""
                swagger: "2.0"
                definitions:
                  Newer:
                    x-kubernetes-group-version-kind: [{group: "", version: v1, kind: Pod}]
                    properties:
                      apiVersion: {type: string}
                      kind: {type: string}
                      metadata: {type: object}
                      spec:
                        properties:
                          tolerations: {type: array, items: {properties: {
                            key: {type: string}, value: {type: string}, operator: {type: string, enum: [Equal, Exists, Gt]}}}}
                          containers: {type: array, items: {properties: {
                            name: {type: string}, resources: {type: object},
                            livenessProbe: {properties: {exec: {type: object}, quic: {type: object}}}}}}
                """)));
        String pod = "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {"
                + "containers: [{name: c, livenessProbe: {%s}}], tolerations: [{key: a, operator: %s, value: '5'}]}}";

        assertThat(newer.validate(yaml(pod.formatted("quic: {}", "Gt")))).isEmpty();
        assertThat(newer.validate(yaml(pod.formatted("", "Lt"))))
                .extracting(problem -> problem.path().toString())
                .containsExactly(".spec.containers[0].livenessProbe", ".spec.tolerations[0].operator");
    }

    @Test
    void anInvalidStoredObjectCanBeReadAndLoseItsFinalizersOnceItIsDeleted() {
        ObjectNode stored = web("imagePullPolicy: always", "");
        stored.withObjectProperty("metadata").putArray("finalizers").add("bare").add("example.com/a");
        WriteRequest release = WriteRequest.of(Verb.MERGE_PATCH, yaml("metadata: {finalizers: [bare]}"), "me");

        assertThat(HANDLER.read(stored, "apps/v1", Subresource.NONE).findValuesAsText("imagePullPolicy"))
                .containsExactly("always");
        assertThatThrownBy(() -> write(stored, release)).hasMessageContaining("imagePullPolicy");

        stored.withObjectProperty("metadata").put("deletionTimestamp", "2025-01-01T00:00:00Z");
        assertThat(write(stored, release).object().at("/metadata/finalizers")).hasToString("[\"bare\"]");
    }

    @Test
    void aKindWhoseRulesAreNotKnownSaysSo() {
        ObjectNode bundle =
                yaml("{apiVersion: certificates.k8s.io/v1beta1, kind: ClusterTrustBundle, metadata: {name: b}}");

        assertThat(write(null, WriteRequest.apply(bundle, "me")).warnings())
                .singleElement()
                .asString()
                .contains("only its types and metadata are checked");
    }

    private static ApplyHandlerBuilder builder() {
        return ApplyHandler.builder(Schemas.kubernetes());
    }
}
