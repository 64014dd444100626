package dev.fieldwise.handler;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What 1.35 to 1.37 do to a PodSpec, by their descriptions. */
class PodSpecReleasesTest {
    private static final Cluster V34 = Cluster.of("1.34");
    private static final Cluster V35 = Cluster.of("1.35");
    private static final Cluster V36 = Cluster.of("1.36");
    private static final Cluster V37 = Cluster.of("1.37");
    private static final String RESTART_ALL =
            "restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: In, values: [1]}}]";

    static String spec(String container, String rest) {
        return "{containers: [{name: a, image: 'a:1', %s}], %s}".formatted(container, rest);
    }

    static String pod(String container, String rest) {
        return "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: %s}".formatted(spec(container, rest));
    }

    private static String template(String container, String rest) {
        return "{apiVersion: v1, kind: PodTemplate, metadata: {name: p}, template: {spec: %s}}"
                .formatted(spec(container, rest));
    }

    private static Cluster.Answer touch(Cluster cluster, Cluster.Answer stored) {
        return cluster.patch(stored.object(), Subresource.NONE, "{template: {spec: {hostname: h}}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.37 | AtomicWriteVolumeUserFields | | volumes: [{name: v, secret: {secretName: s, defaultUser: 1}}] | /volumes/0/secret/defaultUser
            1.37 | AtomicWriteVolumeUserFields | | volumes: [{name: v, configMap: {name: s, items: [{key: k, path: p, user: 1}]}}] | /volumes/0/configMap/items/0/user
            1.37 | AtomicWriteVolumeUserFields | | volumes: [{name: v, projected: {sources: [{serviceAccountToken: {path: p, user: 1}}]}}] | /volumes/0/projected/sources/0/serviceAccountToken/user
            1.37 | EmptyDirVolumeMode | | volumes: [{name: v, emptyDir: {mode: 1023}}] | /volumes/0/emptyDir/mode
            1.37 | EvictionRequestAPI | | evictionResponders: [{name: example.com/a, priority: 1}] | /evictionResponders
            1.35 | GenericWorkload | | workloadRef: {name: w, podGroup: g} | /workloadRef
            1.36 | GenericWorkload | | schedulingGroup: {podGroupName: g} | /schedulingGroup
            1.37 | GRPCContainerProbeTLS | startupProbe: {grpc: {port: 1, mode: TLS}} | | /containers/0/startupProbe/grpc/mode
            1.37 | H2CContainerProbe | lifecycle: {preStop: {httpGet: {port: 1, protocol: HTTP2}}} | | /containers/0/lifecycle/preStop/httpGet/protocol
            1.37 | VolumeBindMountOptions | volumeMounts: [{name: v, mountPath: /v, bindMountOptions: [noexec]}] | volumes: [{name: v}] | /containers/0/volumeMounts/0/bindMountOptions
            """)
    void aNewFieldNeedsItsGateUnlessItIsStored(
            String release, String gate, String container, String rest, String place) {
        String template = template(container == null ? "" : container, rest == null ? "" : rest);
        String pointer = "/template/spec" + place;
        Cluster.Answer kept = Cluster.of(release, gate + "=true").create(template);

        assertThat(kept.at(pointer)).isNotEmpty();
        assertThat(Cluster.of(release).create(template).at(pointer)).isEmpty();
        assertThat(touch(Cluster.of(release), kept).at(pointer)).isEqualTo(kept.at(pointer));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.34 | 1.35 | | hostnameOverride: a.b | /hostnameOverride
            1.34 | 1.35 | | volumes: [{name: v, image: {reference: i}}] | /volumes/0/image/pullPolicy
            1.34 | 1.35 | restartPolicy: Never | | /containers/0/restartPolicy
            1.34 | 1.35 | env: [{name: A, valueFrom: {fileKeyRef: {volumeName: v, path: p, key: K}}}] | volumes: [{name: v}] | /containers/0/env/0/valueFrom/fileKeyRef
            1.36 | 1.37 | | volumes: [{name: v, projected: {sources: [{clusterTrustBundle: {name: b, path: p}}]}}] | /volumes/0/projected/sources/0/clusterTrustBundle
            1.36 | 1.37 | | volumes: [{name: v, projected: {sources: [{podCertificate: {signerName: example.com/s, keyType: ED25519, credentialBundlePath: p}}]}}] | /volumes/0/projected/sources/0/podCertificate
            1.36 | 1.37 | | securityContext: {seLinuxChangePolicy: MountOption} | /securityContext/seLinuxChangePolicy
            """)
    void aLaterReleaseStoresWhatAnEarlierDropsOrRefuses(
            String before, String since, String container, String rest, String place) {
        String pod = pod(container == null ? "" : container, rest == null ? "" : rest);
        Cluster.Answer earlier = Cluster.of(before).create(pod);

        assertThat(Cluster.of(since).create(pod).at("/spec" + place)).isNotEmpty();
        assertThat(earlier.causes().isEmpty() ? earlier.at("/spec" + place) : "")
                .isEmpty();
    }

    @Test
    void restartingAllContainersNeedsItsGate() {
        String ordinary = template("restartPolicy: Never, " + RESTART_ALL, "");
        String sidecar =
                template("", "initContainers: [{name: s, image: s, restartPolicy: Always, " + RESTART_ALL + "}]");

        assertThat(V35.create(ordinary).causes())
                .containsExactly("NotSupported template.spec.containers[0].restartPolicyRules[0].action");
        assertThat(V35.create(sidecar).causes())
                .contains("Forbidden template.spec.initContainers[0].restartPolicyRules");
        assertThat(touch(V35, V36.create(ordinary)).causes()).isEmpty();
        assertThat(touch(V35, V36.create(sidecar)).causes()).isEmpty();
    }

    @Test
    void longListsOfRestartRulesAreTooManySince136() {
        String rule = "{action: Restart, exitCodes: {operator: In, values: [%s]}},";
        String rules = pod(
                "restartPolicy: Never, restartPolicyRules: ["
                        + rule.formatted("1").repeat(21) + "]",
                "");
        String codes = pod("restartPolicy: Never, restartPolicyRules: [" + rule.formatted("1,".repeat(256)) + "]", "");

        assertThat(V35.create(rules).causes()).containsExactly("TooLong spec.containers[0].restartPolicyRules");
        assertThat(V36.create(rules).causes()).containsExactly("TooMany spec.containers[0].restartPolicyRules");
        assertThat(V36.create(codes).causes())
                .containsExactly("TooMany spec.containers[0].restartPolicyRules[0].exitCodes.values");
    }

    @ParameterizedTest
    @CsvSource({
        "0, true",
        "-9223372036854775808, true",
        "9223372036854775808, false",
        "+1, false",
        "01, false",
        "'', false"
    })
    void aTolerationComparesWithAnInteger(String value, boolean isValid) {
        String pod = pod("", "tolerations: [{key: k, operator: Gt, value: '" + value + "'}]");

        assertThat(Cluster.of("1.35", "TaintTolerationComparisonOperators=true")
                        .create(pod)
                        .causes()
                        .isEmpty())
                .isEqualTo(isValid);
        assertThat(V37.create(pod).causes()).containsExactly("NotSupported spec.tolerations[0].operator");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TaintTolerationComparisonOperators | tolerations: [{key: k, operator: Lt, value: "1"}] | NotSupported template.spec.tolerations[0].operator
            UserNamespacesHostNetworkSupport | hostUsers: false, hostNetwork: true | Forbidden template.spec.hostNetwork
            """)
    void aGateCountsAsOnForWhatIsStored(String gate, String rest, String cause) {
        String template = template("", rest);

        assertThat(V35.create(template).causes()).containsExactly(cause);
        assertThat(touch(V35, Cluster.of("1.35", gate + "=true").create(template))
                        .causes())
                .isEmpty();
    }

    @Test
    void onlyASidecarRestartsForAResizeSince136() {
        String init =
                "initContainers: [{name: i, image: i, resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}], %s}]";
        String ordinary = template("", init.formatted(""));

        assertThat(V36.create(ordinary).causes())
                .containsExactly("Invalid template.spec.initContainers[0].resizePolicy[0].restartPolicy");
        assertThat(V36.create(template("", init.formatted("restartPolicy: Always")))
                        .causes())
                .isEmpty();
        assertThat(touch(V36, V35.create(ordinary)).causes()).isEmpty();
    }

    @Test
    void aTemplateNamesItsImageVolumesSince137() {
        String template = template("", "volumes: [{name: v, image: {}}]");

        assertThat(V37.create(template).causes()).containsExactly("Required template.spec.volumes[0].image.reference");
        assertThat(touch(V37, V36.create(template)).causes()).isEmpty();
    }

    @Test
    void aStoredSysAdminWithoutEscalationIsForgivenSince137() {
        String context = "securityContext: {allowPrivilegeEscalation: false, capabilities: {add: [CAP_SYS_ADMIN]}}";
        Cluster.Answer stored = V36.create(template(context.replace("CAP_SYS_ADMIN", "x"), ""));
        stored.object()
                .withArray("/template/spec/containers/0/securityContext/capabilities/add")
                .add("CAP_SYS_ADMIN");
        String cause = "Invalid template.spec.containers[0].securityContext";

        assertThat(touch(V36, stored).causes()).containsExactly(cause);
        assertThat(touch(V37, stored).causes()).isEmpty();
        assertThat(V37.create(template(context, "")).causes()).containsExactly(cause);
    }

    @Test
    void aPodButNoTemplateGetsTheProtocolOfItsProbes() {
        Cluster cluster = Cluster.of("1.37", "H2CContainerProbe=true");
        String probe = "livenessProbe: {httpGet: {port: 1}}";
        String protocol = "/spec/containers/0/livenessProbe/httpGet/protocol";

        assertThat(cluster.create(pod(probe, "")).at(protocol)).isEqualTo("\"HTTP1\"");
        assertThat(cluster.create(template(probe, "")).at("/template" + protocol))
                .isEmpty();
        assertThat(V37.create(pod(probe, "")).at(protocol)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            livenessProbe: {httpGet: {port: 1, protocol: HTTP2, scheme: HTTPS}} | | spec.containers[0].livenessProbe.httpGet.protocol
            livenessProbe: {httpGet: {port: 1, protocol: HTTP2, host: h}} | | spec.containers[0].livenessProbe.httpGet.protocol
            | volumes: [{name: v, emptyDir: {mode: 1024}}] | spec.volumes[0].emptyDir.mode
            | volumes: [{name: v, emptyDir: {mode: -1}}] | spec.volumes[0].emptyDir.mode
            volumeMounts: [{name: v, mountPath: /v, bindMountOptions: [noexec]}] | volumes: [{name: v, image: {reference: i}}] | spec.containers[0].volumeMounts[0].bindMountOptions
            | evictionResponders: [{name: example.com/a, priority: 1}], schedulingGroup: {podGroupName: g} | spec.evictionResponders
            | evictionResponders: [{name: a}, {name: b}, {name: c}, {name: d}, {name: e}, {name: f}, {name: g}, {name: h}, {name: i}, {name: j}, {name: k}] | spec.evictionResponders
            """)
    void theNewFieldsOf137HaveRules(String container, String rest, String field) {
        Cluster cluster = Cluster.of(
                "1.37",
                "H2CContainerProbe=true",
                "EmptyDirVolumeMode=true",
                "VolumeBindMountOptions=true",
                "EvictionRequestAPI=true",
                "GenericWorkload=true");
        String pod = pod(container == null ? "" : container, rest == null ? "" : rest);

        assertThat(cluster.create(pod).causes()).singleElement().asString().endsWith(" " + field);
        assertThat(V37.create(pod).causes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hostAliases: [{ip: 010.0.0.1}] | template.spec.hostAliases[0].ip
            dnsConfig: {nameservers: ["::ffff:1.2.3.4"]} | template.spec.dnsConfig.nameservers[0]
            """)
    void aSloppyAddressIsNotForgivenSince136(String rest, String field) {
        assertThat(touch(V36, V35.create(template("", rest))).causes()).containsExactly("Invalid " + field);
    }

    @Test
    void anUpdateOfATemplateKeepsItsRestartRulesWithoutTheGate() {
        JsonNode stored = V35.create(template("restartPolicy: Never", "")).object();

        assertThat(V34.patch(stored, Subresource.NONE, "{template: {spec: {hostname: h}}}")
                        .at("/template/spec/containers/0/restartPolicy"))
                .isEqualTo("\"Never\"");
    }
}
