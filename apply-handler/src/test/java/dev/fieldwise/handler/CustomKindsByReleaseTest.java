package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.schema.Schemas;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What 1.35 to 1.37 are stated to change for CRDs, custom kinds and ownership. */
class CustomKindsByReleaseTest {
    private static final String BOX = "{apiVersion: example.com/%s, kind: Box, metadata: {name: a, %s}, %s}";

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            35; {type: string, format: k8s-short-name};              a-b;        a.b
            35; {type: string, format: k8s-long-name};               a.b;        A.b
            36; {type: integer, format: int32};                      2147483647; 2147483648
            36; {type: integer, format: int32};                      -2147483648; -2147483649
            36; {type: number, format: float};                       3.0e+38;    4.0e+38
            """)
    void aFormatIsChecked(int since, String schema, String good, String bad) {
        ObjectNode stored = boxes(since - 1, schema).create(box("spec: " + bad)).object();
        Cluster later = boxes(since, schema);
        assertThat(later.create(box("spec: " + good)).causes()).isEmpty();
        assertThat(later.create(box("spec: " + bad)).causes()).hasSize(1);
        assertThat(later.patch(stored, Subresource.NONE, "{metadata: {labels: {a: b}}}")
                        .causes())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            {type: integer, format: int32, maximum: 4294967295}
            {type: integer, format: int32, minimum: -4294967295}
            {type: integer, format: int32, multipleOf: 4294967295}
            {type: integer, minimum: -1.0e+19}
            {type: number, format: float, maximum: 1.0e+39}
            """)
    void aKeywordBeyondTheFormatRefusesEveryValueFrom136(String schema) {
        assertThat(boxes(35, schema).create(box("spec: 0")).causes()).isEmpty();
        assertThat(boxes(36, schema).create(box("spec: 0")).causes()).hasSize(1);
    }

    @Test
    void aStatusWriteOwnsNoMetadataFrom136() {
        assertThat(ownedByStatusWrite(35)).contains("f:labels");
        assertThat(ownedByStatusWrite(36)).contains("f:status").doesNotContain("f:labels");
    }

    private static String ownedByStatusWrite(int minor) {
        Cluster cluster = boxes(minor, "{type: integer}");
        WriteRequest status = WriteRequest.apply(yaml(BOX.formatted("v1", "labels: {a: b}", "status: 1")), "operator");
        return cluster.write(cluster.create(box("spec: 1")).object(), status.through(Subresource.STATUS))
                .at("/metadata/managedFields");
    }

    @Test
    void aStatusWriteTakesNoSpecFromAnOwnerInAnotherVersionFrom135() {
        assertThat(ownersAfterStatusInV2(34)).doesNotContain("f:spec");
        assertThat(ownersAfterStatusInV2(35)).contains("f:spec");
    }

    private static String ownersAfterStatusInV2(int minor) {
        Cluster cluster = boxes(minor, "{type: integer}");
        WriteRequest status = WriteRequest.apply(yaml(BOX.formatted("v2", "", "spec: 2, status: 1")), "operator");
        return cluster.write(
                        cluster.create(box("spec: 1")).object(),
                        status.force(true).through(Subresource.STATUS))
                .at("/metadata/managedFields");
    }

    @Test
    void anApplyThatCreatesCannotMarkForDeletionFrom137() {
        String config = BOX.formatted(
                "v1", "deletionTimestamp: '2025-01-01T00:00:00Z', deletionGracePeriodSeconds: 1", "spec: 1");
        assertThat(boxes(36, "{type: integer}").apply(null, config).at("/metadata"))
                .contains("deletionTimestamp");
        assertThat(boxes(37, "{type: integer}")
                        .apply(null, config)
                        .object()
                        .path("metadata")
                        .fieldNames())
                .toIterable()
                .doesNotContain("deletionTimestamp", "deletionGracePeriodSeconds");
    }

    @Test
    void anUpdateThatCannotBeTrackedKeepsTheEntriesFrom137() {
        ObjectNode stored =
                boxes(36, "{type: string}").create(box("spec: text")).object();
        String tighter = "{type: object, properties: {a: {type: string}}}";
        assertThat(boxes(36, tighter)
                        .patch(stored, Subresource.NONE, "{spec: {a: b}}")
                        .at("/metadata/managedFields"))
                .isEmpty();
        assertThat(boxes(37, tighter)
                        .patch(stored, Subresource.NONE, "{spec: {a: b}}")
                        .object()
                        .at("/metadata/managedFields"))
                .isEqualTo(stored.at("/metadata/managedFields"));
    }

    @ParameterizedTest
    @CsvSource({"36, '', Invalid", "36, Other, Invalid", "37, '', Required", "37, Other, NotSupported"})
    void theCauseForTheOperationOfAnEmbeddedEntry(int minor, String operation, String reason) {
        Cluster cluster = boxes(
                minor,
                "{type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}");
        assertThat(cluster.create(box(
                                "spec: {apiVersion: v1, kind: Pod, metadata: {managedFields: [{manager: a, operation: '"
                                        + operation + "'}]}}"))
                        .causes())
                .containsExactly(reason + " spec.metadata.managedFields[0].operation");
    }

    @Test
    void tooManySelectableFieldsMayStayFrom135() {
        String properties = IntStream.range(0, 10)
                .mapToObj(n -> "f" + n + ": {type: string}")
                .collect(Collectors.joining(", "));
        String schema = "{type: object, properties: {" + properties + "}}";
        String nine = IntStream.range(0, 9)
                .mapToObj(n -> "{jsonPath: .spec.f" + n + "}")
                .collect(Collectors.joining(", ", "selectableFields: [", "],"));
        ObjectNode stored = Cluster.of("1.35").create(crd(schema, "")).object();
        ((ObjectNode) stored.path("spec"))
                .set("versions", yaml(crd(schema, nine)).at("/spec/versions"));
        String label = "{metadata: {labels: {a: b}}}";
        assertThat(Cluster.of("1.34").patch(stored, Subresource.NONE, label).causes())
                .containsExactly("TooMany spec.selectableFields");
        assertThat(Cluster.of("1.35").patch(stored, Subresource.NONE, label).causes())
                .isEmpty();
        assertThat(Cluster.of("1.35")
                        .apply(stored, crd(schema, nine.replace("f8", "f9")))
                        .causes())
                .containsExactly("TooMany spec.selectableFields");
    }

    @ParameterizedTest
    @CsvSource({"1.35, false", "1.36, true"})
    void aCrdKeepsItsObservedGenerationsWithTheGate(String release, boolean isKept) {
        Cluster cluster = Cluster.of(release);
        JsonNode status = cluster.patch(
                        cluster.create(crd("{type: integer}", "")).object(),
                        Subresource.STATUS,
                        "{status: {observedGeneration: 1, conditions: [{type: A, status: 'True', observedGeneration: 1}]}}")
                .object()
                .path("status");
        assertThat(status.findValues("observedGeneration")).hasSize(isKept ? 2 : 0);
    }

    @ParameterizedTest
    @CsvSource({"1.35, false", "1.36, true"})
    void aWriteToTheStatusOfACrdOwnsItsMetadataFrom136(String release, boolean owns) {
        Cluster cluster = Cluster.of(release);
        ObjectNode stored = cluster.create(crd("{type: integer}", "")).object();
        String entries = cluster.patch(stored, Subresource.STATUS, "{metadata: {labels: {a: b}}}")
                .at("/metadata/managedFields");
        assertThat(entries.contains("f:labels")).isEqualTo(owns);
    }

    private static String box(String content) {
        return BOX.formatted("v1", "", content);
    }

    private static Cluster boxes(int minor, String spec) {
        return Cluster.of(Schemas.kubernetes("1." + minor).with(yaml(crd(spec, ""))));
    }

    private static String crd(String spec, String more) {
        String version = more
                + " served: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, properties: {spec: "
                + spec + ", status: {type: integer}}}}";
        return """
                {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: boxes.example.com},
                 spec: {group: example.com, scope: Cluster, names: {plural: boxes, kind: Box},
                  versions: [{name: v1, storage: true, %s}, {name: v2, storage: false, %s}]}}
                """.formatted(version, version);
    }
}
