package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonText;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiffPreviewTest {
    private static final String MAP = "{apiVersion: v1, kind: %s, metadata: {name: %s%s}, data: {%s}}\n---\n";

    @TempDir
    Path temp;

    private Path live;

    @BeforeEach
    void applyAsOps() {
        Run run = Run.withInput(
                MAP.formatted("ConfigMap", "a", ", namespace: prod", "k: v, old: v")
                        + MAP.formatted("Secret", "b", "", "k: b2xk"),
                "apply",
                "-f",
                "-",
                "--field-manager",
                "ops");
        live = new Folder(temp).file("live.yaml", run.out());
    }

    @Test
    void showsWhatIsCreatedChangedAndPruned() {
        Run run = preview(MAP.formatted("ConfigMap", "a", "", "k: w") + MAP.formatted("ConfigMap", "c", "", ""), "ops");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).startsWith("""
                ConfigMap prod/a (modified)
                  ~ .data.k: v → w
                  - .data.old (pruned): v

                ConfigMap default/c (created)
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "markdown"})
    void showsEveryConflictOfEveryObjectAndNoSecret(String format) {
        Run run = preview(
                MAP.formatted("ConfigMap", "a", "", "k: w, old: w") + MAP.formatted("Secret", "b", "", "k: bmV3"),
                "ci",
                "-o",
                format);

        assertThat(run.exitCode()).isEqualTo(3);
        // Markdown has each conflict at the top, and again in its object.
        assertThat(run.out().split("\"ops\"", -1)).hasSize(format.equals("markdown") ? 7 : 4);
        assertThat(run.out() + run.err()).doesNotContain("b2xk", "bmV3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"server-side", "three-way", "two-way", "client-side"})
    void aChangeOfOwnershipAloneIsANote(String mode) {
        Run run = preview(MAP.formatted("ConfigMap", "a", "", "k: v"), "ci", "--mode", mode);

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(run.out()).startsWith("ConfigMap prod/a (only ownership changes)\n  note: gained by \"ci\"");
    }

    @Test
    void saysNothingOfAnApplyThatChangesNothing() {
        assertThat(preview(MAP.formatted("Secret", "b", "", "k: b2xk"), "ops")).isEqualTo(new Run(0, "", ""));
    }

    @Test
    void warnsOfASnapshotWithoutManagedFields() {
        live = new Folder(temp).file("bare.yaml", MAP.formatted("ConfigMap", "a", "", "k: v"));

        assertThat(preview(MAP.formatted("ConfigMap", "a", "", "k: v"), "ci").err())
                .contains("--show-managed-fields");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "json-patch", "markdown"})
    void aBadObjectHidesNoOther(String format) {
        Run run = preview("""
                {apiVersion: v1, kind: ConfigMap, metadata: {name: typo}, dtaa: {}}
                ---
                {apiVersion: batch/v1, kind: Job, metadata: {generateName: migrate-}}
                ---
                {metadata: {name: x}}
                ---
                [a, list]
                ---
                {apiVersion: v1, kind: ConfigMap, metadata: {name: astray, namespace: dev}}
                ---
                {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: as.b.c}, spec: {versions: []}}
                ---
                """ + MAP.formatted("ConfigMap", "a", "", "k: fresh"), "ops", "-n", "prod", "-o", format);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out())
                .contains(
                        "did you mean data?",
                        "generateName",
                        ".kind",
                        "got a list",
                        "it is not in prod",
                        "as.b.c",
                        "fresh");
        assertThat(run.err()).contains("error: <stdin>:1:59: ConfigMap prod/typo: .dtaa");
    }

    @Test
    void aRefusedObjectHasAStatusAndNoPatch() {
        String typo = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, dtaa: {}}";

        JsonNode report = JsonText.parse(preview(typo, "ci", "-o", "json").out());
        assertThat(report.at("/counts/refused").asInt()).isOne();
        assertThat(report.at("/objects/0/status").asText()).isEqualTo("refused");
        assertThat(report.at("/objects/0/refusals/0/path").asText()).isEqualTo(".dtaa");
        assertThat(report.at("/objects/0/refusals/0/column").asInt()).isEqualTo(56);
        assertThat(preview(typo, "ci", "-o", "json-patch").out())
                .contains("refused")
                .doesNotContain("\"patch\"");
    }

    @Test
    void whatWasNotCheckedIsANoteOfItsObject() {
        assertThat(preview("{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}", "ci")
                        .out())
                .contains("note: there is no schema for");
    }

    @Test
    void saysWhenForceWouldNotHelp() {
        Run run = preview("{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {k: w, 'a b': c}}", "ci");

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.out()).contains("! conflict: .data.k", "note: with --force-conflicts this is refused");
    }

    private Run preview(String config, String manager, String... flags) {
        return Run.withInput(
                config,
                Stream.concat(
                                Stream.of("diff", "-f", "-", "--live", live, "--field-manager", manager),
                                Stream.of(flags))
                        .toArray());
    }
}
