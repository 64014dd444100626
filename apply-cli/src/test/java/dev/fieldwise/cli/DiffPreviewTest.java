package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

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
        assertThat(run.out().split("\"ops\"", -1)).hasSize(4);
        assertThat(run.out() + run.err()).doesNotContain("b2xk", "bmV3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"server-side", "three-way", "two-way", "client-side"})
    void aChangeOfOwnershipAloneIsANote(String mode) {
        Run run = preview(MAP.formatted("ConfigMap", "a", "", "k: v"), "ci", "--mode", mode);

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(run.out()).startsWith("ConfigMap prod/a (unchanged)\n  note: only ownership changes: \"ci\"");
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

    @Test
    void printsNoReportIfAnObjectWouldBeRefused() {
        assertThat(preview("{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, dtaa: {}}", "ci")
                        .failure(2))
                .contains("<stdin>:1:56", "did you mean data?");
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
