package dev.fieldwise.manifests.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.validate.Validation;
import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClusterSnapshotTest {
    private static final Manifests LIVE = read("""
            {apiVersion: fieldwise.dev/v1, kind: Snapshot, namespace: shop, schemas: [], featureGates: [],
             absent: [{group: "", kind: ConfigMap, namespace: shop, name: none}], unread: [],
             unserved: [Widget in example.com/v1], unavailable: [down.example.com/v1],
             admission: {objects: [{apiVersion: v1, kind: Namespace, metadata: {name: open, labels: {resource.kubernetes.io/admin-access: "true"}}},
                                   {apiVersion: v1, kind: Namespace, metadata: {name: shop}},
                                   {apiVersion: v1, kind: Namespace, metadata: {name: applied, labels: {resource.kubernetes.io/admin-access: "true"},
                                    managedFields: [{manager: ci, operation: Apply, fieldsV1: {"f:metadata": {"f:labels": {"f:resource.kubernetes.io/admin-access": {}}}}}]}},
                                   {apiVersion: v1, kind: ConfigMap, metadata: {name: limits, namespace: open}, data: {password: hunter2}}],
                         read: [{group: "", kind: LimitRange, namespace: "", name: ""}, {group: "", kind: ConfigMap, namespace: open, name: ""}],
                         unread: [{group: "", kind: ResourceQuota, namespace: shop, name: "", reason: this account may not read}]},
             listing: {selector: a=b, namespaces: [shop], allNamespaces: true, skipped: [], skippedIn: {prod: [pods]}}}
            ---
            {apiVersion: v1, kind: Secret, metadata: {name: token, namespace: shop}, data: {key: aHVudGVyMg==}}
            """);
    private static final ClusterSnapshot SNAPSHOT =
            new ClusterSnapshot(LIVE.clusters().get(0), LIVE.documents());

    @Test
    void readsBackWhatItWrites() {
        assertThat(read(SNAPSHOT.toYaml()).clusters()).containsExactly(SNAPSHOT.state());
    }

    @Test
    void tellsFoundFromAbsentAndUnknown() {
        ClusterView view = SNAPSHOT.view();

        assertThat(view.get("v1", "Secret", "shop", "token")).isInstanceOf(ClusterView.Found.class);
        assertThat(List.of(view.get("v1", "ConfigMap", "shop", "none"), view.list("example.com/v1", "Widget", "")))
                .hasOnlyElementsOfType(ClusterView.Absent.class);
        assertThat(List.of(
                        view.get("v1", "ConfigMap", "shop", "other"),
                        SNAPSHOT.withoutCredentials(List.of()).view().get("v1", "Secret", "shop", "token")))
                .hasOnlyElementsOfType(ClusterView.Unknown.class);
    }

    @Test
    void aListIsWholeOnlyIfItWasReadAndLostNothing() {
        ClusterSnapshot shared = SNAPSHOT.withoutCredentials(List.of());

        assertThat(shared.view().list("v1", "LimitRange", "shop")).isEqualTo(new ClusterView.Found<>(List.of()));
        assertThat(shared.view().list("v1", "ResourceQuota", "shop"))
                .isEqualTo(new ClusterView.Partial<>(List.of(), "this account may not read ResourceQuota (in shop)"));
        assertThat(SNAPSHOT.view().list("v1", "ConfigMap", "open")).isInstanceOf(ClusterView.Found.class);
        assertThat(shared.view().list("v1", "ConfigMap", "open")).isInstanceOf(ClusterView.Partial.class);
        assertThat(shared.toYaml()).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            open    | other   | ''     | ''
            open    | open    | ''     | ''
            shop    | other   | ''     | REFUSAL
            shop    | shop    | true   | ''
            open    | open    | false  | REFUSAL
            new     | new     | ''     | REFUSAL
            unseen  | other   | ''     | WARNING
            applied | applied | ''     | REFUSAL
            """)
    void adminAccessGoesByTheLabelsOfTheClusterAndTheManifests(
            String namespace, String defined, String label, String severity) {
        Manifests configs = read("""
                {apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: c, namespace: %s},
                 spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu, adminAccess: true}}]}}}
                ---
                {apiVersion: v1, kind: Namespace, metadata: {name: %s, labels: {%s}}}
                """.formatted(
                namespace, defined, label.isEmpty() ? "" : "resource.kubernetes.io/admin-access: '" + label + "'"));
        Manifests snapshot = new Manifests(List.of(), List.of(), LIVE.clusters(), List.of(), List.of());

        assertThat(Validation.of(configs, ClusterSettings.STOCK.withSchemas(snapshot))
                        .findings())
                .filteredOn(finding ->
                        finding.object() != null && finding.object().kind().equals("ResourceClaim"))
                .map(finding -> finding.severity().name())
                .isEqualTo(severity.isEmpty() ? List.of() : List.of(severity));
    }

    private static Manifests read(String yaml) {
        return new ManifestLoader()
                .read("test", new ByteArrayInputStream(yaml.getBytes(UTF_8)))
                .requireReadable();
    }
}
