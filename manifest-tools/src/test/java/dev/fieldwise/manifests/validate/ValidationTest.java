package dev.fieldwise.manifests.validate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.model.Code;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValidationTest {
    private static final String MAP = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}\n";
    private static final String CRD = """
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: lamps.example.com}
            spec:
              group: example.com
              names: {kind: Lamp, plural: lamps}
              scope: Namespaced
              versions:
              - name: v1
                served: true
                storage: true
                schema: {openAPIV3Schema: {type: object, properties: {size: {type: integer}}}}
            """;
    private static final String OTHER_CRD = CRD.replace("integer", "string");
    private static final String LAMP = "apiVersion: example.com/v1\nkind: Lamp\nmetadata: {name: l}\n";

    @TempDir
    Path folder;

    @Test
    void everyInputIsCheckedOrLeavesATraceInEachFormat() throws IOException {
        Map<String, String> notChecked = Map.of(
                "broken.yaml", "kind: [",
                "unknown.yaml", LAMP,
                "empty.yaml", "# nothing\n",
                "README.md", "Hello",
                "values.yaml", "a: b",
                ".hidden.yaml", MAP,
                "kustomization.yaml", "resources: [good.yaml]");
        for (Map.Entry<String, String> file : notChecked.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        Files.writeString(folder.resolve("good.yaml"), MAP);
        Files.writeString(Files.createDirectory(folder.resolve(".old")).resolve("a.yaml"), MAP);

        Validation validation =
                Validation.of(new ManifestLoader().exclude("values.yaml").read(folder), ClusterSettings.STOCK);

        for (JsonNode report : List.of(validation.toJson(), validation.toSarif())) {
            assertThat(report.toString())
                    .contains(notChecked.keySet())
                    .contains(".old")
                    .doesNotContain("good.yaml");
        }
        assertThat(validation.summary())
                .isEqualTo(
                        "checked 1 object, skipped 1 object with no schema and 1 unreadable file and 1 excluded file"
                                + " and 1 file not named as YAML or JSON and 2 hidden paths and 1 document for kustomize: 1 finding, 1 warning (Kubernetes 1.34)");
        assertThat(validation.toGitHubCommands())
                .hasSize(3)
                .endsWith("::notice title=skipped::" + validation.summary());
    }

    @Test
    void aReadmeIsNoGapAndAFolderWithNothingElseIsOne() throws IOException {
        Path good = Files.writeString(folder.resolve("good.yaml"), MAP);
        Files.writeString(folder.resolve("README.md"), "Hello");
        Path docs = Files.createDirectory(folder.resolve("docs"));

        assertThat(strictly(Manifests.read(folder)).passes()).isTrue();
        assertThat(strictly(Manifests.read(good, docs)).failures())
                .extracting(Finding::code)
                .containsExactly(Code.NO_OBJECTS);
        assertThat(strictly(Manifests.NONE).toJson().findValuesAsText("rule")).containsExactly("no-objects");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            v1,                           Configmap,               false
            rbac.k8s.io/v1,               Role,                    false
            authorization.k8s.io/v1,      Role,                    false
            rbac.authorisation.k8s.io/v1, Role,                    false
            apps.k8s.io/v1,               Deployment,              false
            core.k8s.io/v1,               Service,                 false
            network.k8s.io/v1,            Ingress,                 false
            gateway.networking.k8s.io/v1, Gateway,                 true
            snapshot.storage.k8s.io/v1,   VolumeSnapshot,          true
            autoscaling.k8s.io/v1,        VerticalPodAutoscaler,   true
            migration.k8s.io/v1alpha1,    StorageVersionMigration, true
            serving.knative.dev/v1,       Service,                 true
            rbac.example.com/v1,          Role,                    true
            """)
    void aSlipForABuiltInKindIsRefusedAndAnyOtherKindIsSkipped(String apiVersion, String kind, boolean isSkipped) {
        Validation validation = Validation.of(
                read("in", MAP.replace("v1", apiVersion).replace("ConfigMap", kind)), ClusterSettings.STOCK);

        assertThat(validation.findings()).extracting(Finding::code).containsExactly(Code.UNKNOWN_KIND);
        assertThat(validation.passes()).isEqualTo(isSkipped);
        assertThat(validation.checked()).isEqualTo(isSkipped ? 0 : 1);
    }

    @Test
    void aBareKeyInACustomObjectFailsOnlyAStrictRun() {
        Validation validation =
                Validation.of(read("in", LAMP + "size:\n"), ClusterSettings.STOCK.withSchemas(read("crd", CRD)));

        assertThat(validation.passes()).isTrue();
        assertThat(validation.strict().failures())
                .singleElement()
                .asString()
                .startsWith("in:4:1: Lamp l: .size: it has no value");
    }

    @Test
    void twoCrdsOfOneNameAreNamedIfTheyDiffer() {
        ClusterSettings given = ClusterSettings.STOCK.withSchemas(read("first", CRD));
        Manifests lamp = read("in", LAMP + "size: big\n");

        Validation validation = Validation.of(lamp, given.withSchemas(read("second", OTHER_CRD)));

        assertThat(validation.failures()).isEmpty();
        assertThat(validation.warnings())
                .singleElement()
                .asString()
                .startsWith("first:1:1")
                .contains("differs", "second:1:1, which is the one that is used");
        assertThat(Validation.of(read("in", CRD), given).findings()).isEmpty();
    }

    @Test
    void aChangeToACrdIsNoConflict() {
        List<Finding> findings = new ArrayList<>();

        Catalog.of(ClusterSettings.STOCK, read("old", CRD), read("new", OTHER_CRD), findings::add);

        assertThat(findings).isEmpty();
    }

    private static Validation strictly(Manifests manifests) {
        return Validation.of(manifests, ClusterSettings.STOCK).strict();
    }

    private static Manifests read(String name, String text) {
        return new ManifestLoader().read(name, new ByteArrayInputStream(text.getBytes(UTF_8)));
    }
}
