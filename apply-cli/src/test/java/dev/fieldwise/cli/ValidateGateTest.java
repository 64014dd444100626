package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.merge.internal.JsonText;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValidateGateTest {
    private static final String MAP = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}\n";
    private static final String WIDGET = "{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}\n";
    private static final String IPV6 =
            "{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {ipFamilies: [IPv6], ports: [{port: 1}]}}\n";

    static Stream<Arguments> doubts() {
        return Stream.of(
                Arguments.of("unknown-kind", WIDGET),
                Arguments.of("duplicate-object", MAP + "---\n" + MAP.replace("name: a", "name: a, namespace: default")),
                Arguments.of("duplicate-key", MAP.replace("name: a", "name: b, name: a")),
                Arguments.of("no-objects", "# nothing\n"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("doubts")
    void whatItCannotVouchForFailsOnlyAStrictRun(String rule, String input) {
        Run lenient = Run.withInput(input, "validate", "-", "-o=json");
        Run strict = Run.withInput(input, "validate", "-", "-o=json", "--strict");

        assertThat(lenient.object().get("warnings").findValuesAsText("rule")).containsExactly(rule);
        assertThat(strict.exitCode()).isEqualTo(1);
        assertThat(JsonText.parse(strict.out()).get("findings"))
                .isEqualTo(lenient.object().get("warnings"));
        assertThat(Run.withInput(input, "validate", "-").out()).isEmpty();
        assertThat(Run.withInput(input, "validate", "-", "--strict").out())
                .startsWith("<stdin>")
                .hasLineCount(1);
    }

    @Test
    void aStrictRunPassesWhatMayBeRight(@TempDir Path temp) {
        String nameless = MAP.replace("name", "generateName");
        String elsewhere = MAP.replace("name: a", "name: a, namespace: b");
        new Folder(temp).file("a.yaml", String.join("---\n", MAP, elsewhere, nameless, nameless, IPV6));

        Run run = Run.of("validate", "--strict", temp, temp + "/./a.yaml");

        assertThat(run.exitCode()).as(run.out()).isZero();
        assertThat(run.err()).contains("IPv6");
    }

    @Test
    void anObjectIsTheSameInEveryVersionAndAClusterScopedOneInEveryNamespace() {
        Run run = Run.withInput("""
                apiVersion: v1
                kind: List
                items:
                - {apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}
                - {apiVersion: example.com/v2, kind: Widget, metadata: {name: w}}
                - {apiVersion: example.org/v1, kind: Widget, metadata: {name: w}}
                - {apiVersion: v1, kind: Namespace, metadata: {name: a}}
                - {apiVersion: v1, kind: Namespace, metadata: {name: a, namespace: b}}
                """, "validate", "-", "--strict");

        assertThat(run.out().lines().filter(line -> line.contains("also at")))
                .containsExactly(
                        "<stdin>:5:57: Widget w: .metadata.name: this object is also at <stdin>:4:3",
                        "<stdin>:8:48: Namespace b/a: .metadata.name: this object is also at <stdin>:7:3");
    }

    @Test
    void aFileThatDoesNotParseHidesNoOther(@TempDir Path temp) {
        Path broken = new Folder(temp).file("a.yaml", "kind: b\n\tc: d\n");
        Path invalid = new Folder(temp).file("b.yaml", MAP.replace("}}", "}, data: {k: 1}}") + "---\n" + WIDGET);

        Run text = Run.of("validate", temp);
        Run json = Run.of("validate", broken, invalid, "-o=json");

        assertThat(List.of(text.exitCode(), json.exitCode())).containsOnly(2);
        assertThat(text.out())
                .startsWith(invalid + ":1:63: ConfigMap a: .data.k: ")
                .hasLineCount(1);
        assertThat(List.of(text.err(), json.err()))
                .allSatisfy(
                        err -> assertThat(err)
                                .contains("error: " + broken + ":2:1: ")
                                .endsWith(
                                        "checked 1 object, skipped 1 object with no schema and 1 unreadable file: 2 findings, 1 warning (Kubernetes 1.34)\n"));
        assertThat(JsonText.parse(json.out().replace(temp + "/", ""))).isEqualTo(JsonText.parse("""
                {"findings": [
                  {"rule": "unreadable-file", "file": "a.yaml", "line": 2, "column": 1,
                   "message": "this line is indented with a tab; YAML needs spaces"},
                  {"rule": "invalid-object", "file": "b.yaml", "line": 1, "column": 63, "path": ".data.k",
                   "object": {"apiVersion": "v1", "kind": "ConfigMap", "namespace": "", "name": "a"},
                   "message": "expected a string, got a number"}],
                 "warnings": [
                  {"rule": "unknown-kind", "file": "b.yaml", "line": 3, "column": 30, "path": ".kind",
                   "object": {"apiVersion": "example.com/v1", "kind": "Widget", "namespace": "", "name": "w"},
                   "message": "there is no schema for Widget in example.com/v1, so it is not checked; pass its CRD with --schema"}],
                 "notes": [],
                 "summary": {"kubernetesVersions": ["1.34"], "checked": 1, "findings": 2, "warnings": 1,
                   "skipped": {"objectsWithNoSchema": 1, "unreadableFiles": 1, "excludedFiles": 0, "otherFiles": 0,
                               "hiddenPaths": 0, "documentsForKustomize": 0, "chartFiles": 0, "filesWithNoManifest": 0}}}
                """));
    }

    @Test
    void manyWarningsOfOneSortAreOneLineOfText() {
        String input = (IPV6 + "---\n").repeat(500) + WIDGET;

        assertThat(Run.withInput(input, "validate", "-").err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("<stdin>:1:61", "IPv6", "and 499 more"),
                        line -> assertThat(line).contains("<stdin>:3:", "also at", "and 498 more"),
                        line -> assertThat(line).contains("no schema for Widget"),
                        line -> assertThat(line).endsWith("0 findings, 1000 warnings (Kubernetes 1.34)"));
        assertThat(Run.withInput(input, "validate", "-", "-o=github").out()).hasLineCount(1000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "sarif", "github"})
    void noFormatShowsASecret(String format, @TempDir Path temp) {
        String secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\n";
        new Folder(temp)
                .file("a.yaml", secret + "data: {a: hunter2, a: hunter2}\nstringData: [hunter2]\npass: hunter2");
        new Folder(temp).file("b.yaml", secret + "stringData: {a: \"hunter2");

        Run run = Run.of("validate", temp, "--strict", "-o", format);

        assertThat(run.out() + run.err()).contains("base64", "b.yaml").doesNotContain("hunter2");
    }
}
