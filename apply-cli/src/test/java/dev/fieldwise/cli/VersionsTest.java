package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A Herd has a {@code count} in v1beta1, and in v1, which is stored, a {@code size} and a {@code lid} with a default. */
class VersionsTest {
    private static final String BETA = schema("count: {type: integer}", "ready");
    private static final String STABLE = schema("size: {type: integer}, lid: {type: string, default: shut}", "ok");
    private static final String CI_COUNT = entry("ci", "v1beta1", "'f:spec': {'f:count': {}}");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"Webhook", "OpenAPI", "no schema"})
    void aChangeInTheManifestsVersionIsShownBesideOwnersThatItCannotTouch(String known) {
        String live = herd(
                "v1beta1",
                "spec: {count: 3}, status: {ready: 1}",
                CI_COUNT,
                entry("operator", "v1", "'f:status': {'f:ok': {}}"));
        Run changed = preview(known, live, herd("v1beta1", "spec: {count: 5}"));
        assertThat(changed.out()).contains("modified", ".spec.count");
        assertThat(changed.exitCode()).isEqualTo(1);
        assertThat(preview(known, live, herd("v1beta1", "spec: {count: 3}")).exitCode())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Webhook", "OpenAPI", "no schema"})
    void aLiveObjectInAnotherVersionIsNotPreviewed(String known) {
        Run run = preview(known, herd("v1", "spec: {note: a}", CI_COUNT), herd("v1beta1", "spec: {note: a}"));
        assertThat(run.out()).contains("not previewed").doesNotContain("unchanged");
        assertThat(run.err()).contains("read the live object in example.com/v1beta1");
        assertThat(run.exitCode()).isNotZero();
    }

    @ParameterizedTest
    @CsvSource({"Webhook, other", "Webhook, ci", "OpenAPI, other", "no schema, other", "no schema, ci"})
    void aConflictOrAPruningThatTurnsOnTheWebhookIsNotPreviewed(String known, String owner) {
        String live = herd("v1beta1", "spec: {count: 3}", entry(owner, "v1", "'f:spec': {'f:size': {}}"));
        Run run = preview(known, live, herd("v1beta1", "spec: {note: a}"));
        assertThat(run.out()).contains("not previewed");
        assertThat(run.err()).contains(owner + "\" are recorded in example.com/v1,");
    }

    @Test
    void anApplierMovesToAnotherVersionIfThereIsNothingToPrune() {
        Path live =
                file("live.yaml", herd("v1beta1", "spec: {count: 3}", entry("ci", "v1", "'f:spec': {'f:size': {}}")));
        JsonNode result = run(
                        "Webhook",
                        "apply",
                        "--live",
                        live,
                        "--field-manager",
                        "ci",
                        "-f",
                        file("in.yaml", herd("v1beta1", "spec: {count: 3}")))
                .object();
        assertThat(result.path("spec")).hasToString("{\"count\":3}");
        assertThat(result.at("/metadata/managedFields").findValuesAsText("apiVersion"))
                .containsExactly("example.com/v1beta1");
    }

    @Test
    void aCreationKeepsItsFieldsAndSaysWhatItCannotShow() {
        Run run = run("Webhook", "apply", "-f", file("in.yaml", herd("v1beta1", "spec: {count: 3}")));
        assertThat(run.object().path("spec")).hasToString("{\"count\":3}");
        assertThat(run.err()).contains("is stored in example.com/v1 by a webhook");
    }

    @Test
    void twoFilesDifferInAFieldThatTheStoredVersionLacks() {
        Run run = run(
                "Webhook",
                "diff",
                file("a.yaml", herd("v1beta1", "spec: {count: 3}")),
                file("b.yaml", herd("v1beta1", "spec: {count: 5}")));
        assertThat(run.out()).contains(".spec.count");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Webhook", "OpenAPI", "no schema"})
    void theFieldsOfAnOwnerThatOnlyTheWebhookCanConvertAreNotGuessed(String known) {
        Path live = file(
                "live.yaml",
                herd("v1", "spec: {size: 3, note: a}", CI_COUNT, entry("other", "v1", "'f:spec': {'f:note': {}}")));
        assertThat(run(known, "extract", live, "--field-manager", "ci").failure(2))
                .contains("recorded in example.com/v1beta1");
        assertThat(run(known, "transfer", live, "--from", "ci", "--to", "cd").failure(2))
                .contains("recorded in example.com/v1beta1");
        assertThat(run(known, "extract", live, "--field-manager", "other")
                        .object()
                        .path("spec"))
                .hasToString("{\"note\":\"a\"}");
        assertThat(run(known, "blame", live).out())
                .contains("# ci (Apply) owns fields of example.com/v1beta1", "# other (Apply)");
        assertThat(run(known, "blame", live, "-o", "json")
                        .object()
                        .at("/objects/0/unconverted/0/manager")
                        .asText())
                .isEqualTo("ci");
    }

    @ParameterizedTest
    @CsvSource({"v1, 'lid: shut', v1beta1", "v1beta1, 'count: 1', v1", "v1, 'lid: shut', v1alpha1"})
    void anOwnerInAVersionThatLacksAFieldOrIsGoneKeepsItsOwn(String version, String more, String ownersVersion) {
        Path live = file(
                "live.yaml",
                herd(
                        version,
                        "spec: {note: a, " + more + "}",
                        entry("ci", ownersVersion, "'f:spec': {'f:note': {}, 'f:dropped': {}}")));
        assertThat(run("None", "blame", live).out())
                .containsPattern("note: a +# ci")
                .containsOnlyOnce("# ci");
        assertThat(run("None", "extract", live, "--field-manager", "ci")
                        .object()
                        .path("spec"))
                .hasToString("{\"note\":\"a\"}");
        JsonNode moved = run("None", "transfer", live, "--from", "ci", "--to", "cd", "--path", ".spec.note")
                .object();
        assertThat(moved.at("/metadata/managedFields").findValues("f:spec"))
                .map(JsonNode::toString)
                .containsExactly("{\"f:note\":{}}", "{\"f:dropped\":{}}");
    }

    @Test
    void withNoSchemaManagedFieldsNameTheKeysOfAList() {
        String item = "'f:spec': {'f:pens': {'k:{\"name\":\"%s\"}': {'.': {}, 'f:name': {}}}}";
        String live = herd(
                "v1",
                "spec: {pens: [{name: a}, {name: b}]}",
                entry("ci", "v1", item.formatted("a")),
                entry("other", "v1", item.formatted("b")));
        Run extracted = Run.of("extract", file("live.yaml", live), "--field-manager", "ci");
        assertThat(extracted.object().path("spec")).hasToString("{\"pens\":[{\"name\":\"a\"}]}");
        assertThat(Run.of("blame", file("live.yaml", live)).out()).containsPattern("name: b +# other");
        assertThat(preview("no schema", live, extracted.out()).exitCode()).isZero();
        assertThat(preview("no schema", live, herd("v1", "spec: {pens: [{name: c}]}"))
                        .out())
                .contains("pens[name=\"a\"]", "pens[name=\"c\"]")
                .doesNotContain("name=\"b\"");
    }

    private Run preview(String known, String live, String config) {
        return run(
                known,
                "diff",
                "--field-manager",
                "ci",
                "--live",
                file("live.yaml", live),
                "-f",
                file("in.yaml", config));
    }

    /** The kind is known from a CRD with this strategy, from an OpenAPI document, or not at all. */
    private Run run(String known, Object... args) {
        String tag = "x-kubernetes-group-version-kind: [{group: example.com, kind: Herd, version: %s}]";
        String schema = known.equals("OpenAPI")
                ? "{openapi: 3.0.0, components: {schemas: {Beta: {%s, %s}, Stable: {%s, %s}}}}"
                        .formatted(BETA, tag.formatted("v1beta1"), STABLE, tag.formatted("v1"))
                : """
                {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {
                  group: example.com, names: {kind: Herd}, conversion: {strategy: %s}, versions: [
                    {name: v1beta1, schema: {openAPIV3Schema: {%s}}},
                    {name: v1, storage: true, schema: {openAPIV3Schema: {%s}}}]}}
                """.formatted(known, BETA, STABLE);
        return known.equals("no schema")
                ? Run.of(args)
                : Run.of(Stream.concat(Stream.of(args), Stream.of("--schema", file("schema.yaml", schema)))
                        .toArray());
    }

    private Path file(String name, String text) {
        return new Folder(folder).file(name, text);
    }

    private static String schema(String spec, String status) {
        return ("type: object, properties: {spec: {type: object, properties: {note: {type: string}, %s}},"
                        + " status: {type: object, properties: {%s: {type: integer}}}}")
                .formatted(spec, status);
    }

    private static String herd(String version, String members, String... entries) {
        return "{apiVersion: example.com/%s, kind: Herd, metadata: {name: h, namespace: default%s}, %s}"
                .formatted(
                        version,
                        entries.length == 0 ? "" : ", managedFields: [" + String.join(", ", entries) + "]",
                        members);
    }

    private static String entry(String manager, String version, String fields) {
        return "{manager: %s, operation: Apply, apiVersion: example.com/%s, fieldsType: FieldsV1, fieldsV1: {%s}}"
                .formatted(manager, version, fields);
    }
}
