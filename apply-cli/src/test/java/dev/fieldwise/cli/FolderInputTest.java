package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderInputTest {
    private static final String MAP = "{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}}\n";

    @TempDir
    Path temp;

    @Test
    void skipsWhatSteersKustomizeAndSaysSo() {
        Folder files = new Folder(temp);
        files.file("map.yaml", MAP.formatted("kept"));
        files.file(
                "kustomization.yaml",
                "resources: [map.yaml]\ntransformers: [sub/plugin.yaml]\nconfigurations: [./names.yaml]\n");
        files.file("names.yaml", "nameReference: []\n");
        files.file("sub/plugin.yaml", "{apiVersion: example.com/v1, kind: Plugin, metadata: {name: p}}");
        files.file("sub/labels.yaml", "{apiVersion: builtin, kind: LabelTransformer, metadata: {name: l}}");
        files.file("sub/local.yaml", MAP.formatted("local, annotations: {config.kubernetes.io/local-config: 'true'}"));
        files.file(
                "flux/kustomization.yaml",
                "{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: flux}}");

        Run run = Run.of("apply", "-f", temp);

        assertThat(namesIn(run)).containsExactly("flux", "kept");
        assertThat(run.err()).contains("skipped: 5 documents for kustomize", "kustomization.yaml:1:1");
        Run preview = Run.of("diff", "-f", temp, "--live", temp);
        assertThat(preview.exitCode()).isOne();
        assertThat(preview.out()).contains("the folder was not built");
        assertThat(Run.of("diff", "--strict", "-f", temp, "--live", temp).exitCode())
                .isEqualTo(2);
        assertThat(Run.of("diff", "--strict", temp, temp).exitCode()).isZero();
    }

    @Test
    void readsAKustomizationThatIsNamedItself() {
        Folder files = new Folder(temp);

        assertThat(Run.of(
                                "diff",
                                files.file("a/kustomization.yaml", "namespace: a"),
                                files.file("b/kustomization.yaml", "namespace: b"))
                        .out())
                .contains(".namespace: a → b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tests          | top web
            ./app/tests/   | top web
            app/*.yaml     | test top
            t*.yaml        | web
            **/top.yaml    | test web
            app/**/t*.yaml | top web
            web            | test web top
            """)
    void excludesFilesAndFolders(String glob, String names) {
        Folder files = new Folder(temp);
        files.file("top.yaml", MAP.formatted("top"));
        files.file("app/web.yaml", MAP.formatted("web"));
        files.file("app/tests/test.yaml", MAP.formatted("test"));

        assertThat(namesIn(Run.of("apply", "-f", temp, "--exclude", glob))).containsExactlyInAnyOrder(names.split(" "));
    }

    @Test
    void excludesOnBothSidesOfADiff() {
        Folder files = new Folder(temp);
        files.file("old/a.yaml", MAP.formatted("a"));
        files.file("new/a.yaml", MAP.formatted("a"));
        files.file("new/chart/template.yaml", "{{ broken");

        assertThat(Run.of("diff", temp.resolve("old"), temp.resolve("new"), "--exclude", "chart"))
                .isEqualTo(new Run(0, "note: skipped " + temp.resolve("new/chart/template.yaml") + "\n", ""));
        assertThat(Run.of("diff", temp, temp, "--exclude", "[a").failure(2)).contains("--exclude", "not a glob");
    }

    @Test
    void foldersOfWhichNothingWasReadAreNotEqual() {
        Folder files = new Folder(temp);
        files.file("old/v1.ConfigMap.default.a", "");
        files.file("new/v1.ConfigMap.default.a", MAP.formatted("a"));

        assertThat(Run.of("diff", temp.resolve("old"), temp.resolve("new")).failure(2))
                .contains("no file was read", "--all-files");
        assertThat(Run.of("diff", temp.resolve("old"), temp.resolve("new"), "--all-files")
                        .out())
                .contains("ConfigMap default/a (added)");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theLauncherForKubectlTakesTheWordsThatKubectlDrops() throws Exception {
        Folder files = new Folder(temp);
        String secret =
                "{apiVersion: v1, kind: Secret, metadata: {name: s, labels: {a/b: %s}}, data: {same: '***', key: '*** (%1$s)'}}";
        files.file("LIVE/v1.Secret.default.s", secret.formatted("before"));
        files.file("MERGED/v1.Secret.default.s", secret.formatted("after"));

        Run run = new Shell(temp).run("""
                cp '%s' .bin
                KUBECTL_EXTERNAL_DIFF='fieldwise-diff --ignore a/*' fieldwise-diff LIVE MERGED --ignore; echo "exit $?"
                """.formatted(
                        Path.of("src/main/archive/bin/fieldwise-diff").toAbsolutePath()));

        assertThat(run.out())
                .contains("Secret default/s", ".data.key")
                .doesNotContain("a/b", "same")
                .endsWith("exit 1\n");
    }

    private static List<String> namesIn(Run run) {
        return run.objects().stream()
                .map(object -> object.at("/metadata/name").asText())
                .toList();
    }
}
