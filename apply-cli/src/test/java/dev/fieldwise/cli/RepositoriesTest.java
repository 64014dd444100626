package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Folders as GitOps repositories have them, and the action. */
class RepositoriesTest {
    private static final String MAP = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: app}\ndata: {a: one}\n";
    private static final String COMMIT =
            "git init -q && git add -A && git -c user.name=a -c user.email=a@example.com commit -qm a";

    @TempDir
    Path temp;

    @Test
    void whatIsNoManifestIsCountedAndABrokenOneIsFound() {
        Folder repository = new Folder(temp);
        repository.file("chart/Chart.yaml", "{apiVersion: v2, name: chart}");
        repository.file("chart/templates/map.yaml", "kind: ConfigMap\n{{ end }}");
        repository.file("app/kustomization.yaml", "{resources: [map.yaml], patches: [{path: patch.yaml}]}");
        repository.file("app/patch.yaml", "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}}");
        repository.file("app/map.yaml", MAP);
        repository.file("renovate.json", "{\"extends\": []}");

        assertThat(Run.of("validate", "--strict", temp)).satisfies(run -> {
            assertThat(run.exitCode()).as(run.out()).isZero();
            assertThat(run.err())
                    .contains(
                            "checked 1 object",
                            "2 files of charts",
                            "2 documents for kustomize",
                            "1 file with no manifest");
        });
        repository.file("app/slip.yaml", MAP.replace("kind", "Kind"));
        assertThat(Run.of("validate", temp).out()).contains("slip.yaml");
    }

    @Test
    void aSkippedFileThatDiffersIsNamed() {
        Folder folder = new Folder(temp);
        for (String side : List.of("old", "new")) {
            folder.file(side + "/map.yaml", MAP);
            folder.file(side + "/values.yaml", side + ": [");
        }

        Run run = Run.of("diff", temp.resolve("old"), temp.resolve("new"));

        assertThat(run.exitCode()).isOne();
        assertThat(run.out()).contains("values.yaml: this file differs");
    }

    @Test
    void anEncryptedSecretIsNeitherRefusedNorPrunedNorCalledUnchanged() {
        Folder folder = new Folder(temp);
        String secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\ndata: {word: '%s'}\n";
        Path live = folder.file(
                "live.yaml",
                Run.withInput(secret.formatted("YQ=="), "apply", "-f", "-").out());
        String encrypted = "ENC[AES256_GCM,data:YQ==,iv:YQ==,tag:YQ==,type:str]";
        Path file = folder.file(
                "db.yaml", secret.formatted(encrypted) + "sops: {version: 3.9.0, mac: '" + encrypted + "'}\n");

        assertThat(Run.of("validate", file).exitCode()).isZero();
        assertThat(Run.of("diff", "-f", file, "--live", live, "--prune", "--all")
                        .out())
                .contains("encrypted values are not known")
                .doesNotContain("pruned", "refused", "unchanged");
    }

    @Test
    void onlyTheSchemasThatAreNeededAreReadFromACatalogue() {
        Folder folder = new Folder(temp);
        folder.file(
                "schemas/example.com/lamp_v1.json",
                "{\"type\": \"object\", \"properties\": {\"watts\": {\"type\": \"integer\"}}}");
        folder.file("schemas/example.com/other_v1.json", "{ broken");
        Path lamp =
                folder.file("lamp.yaml", "{apiVersion: example.com/v1, kind: Lamp, metadata: {name: a}, watts: many}");

        Run run = Run.of("validate", lamp, "--schema", temp.resolve("schemas"));

        assertThat(run.exitCode()).as(run.err()).isOne();
        assertThat(run.out()).contains(".watts");
    }

    @Test
    @NeedsTools
    void aKustomizationIsBuiltInTheWorkingTreeAndInARevision() throws Exception {
        Folder repository = new Folder(temp);
        repository.file(".gitignore", ".bin");
        repository.file("base/kustomization.yaml", "resources: [map.yaml]");
        repository.file("base/map.yaml", MAP);
        repository.file("prod/kustomization.yaml", "{resources: [../base], namePrefix: prod-}");
        Shell shell = new Shell(temp);
        shell.run(COMMIT);
        repository.file("base/map.yaml", MAP.replace("one", "two") + "typo: 1\n");

        assertThat(shell.run("fieldwise diff --base HEAD -k prod; fieldwise validate -k prod; git status --short")
                        .out())
                .contains("prod-app (modified)", ".data.a: one → two", "base/map.yaml:5:1: ConfigMap prod-app")
                .endsWith("\n M base/map.yaml\n");
    }

    @Test
    void theActionWritesOneCommentAndReplacesItEvenWhenTheCheckFails() throws Exception {
        Folder repository = new Folder(temp);
        repository.file("my app/map.yaml", MAP);
        new Shell(temp).run(COMMIT);
        repository.file("my app/map.yaml", MAP.replace("one", "two"));
        repository.file(".bin/gh", """
                #!/bin/bash
                case "$*" in
                  *--paginate*) [ ! -f comment ] || echo 7 ;;
                  *--method*) echo "$4 $5"; cp "${7#body=@}" comment ;;
                  *) exit 1 ;;
                esac
                """);
        String script = """
                chmod +x .bin/gh
                export CHECK_NAME=prod CHECK_TOKEN=t PULL_REQUEST=1 GITHUB_REPOSITORY=a/b GITHUB_SERVER_URL=https://example.com \\
                  GITHUB_RUN_ID=1 GITHUB_OUTPUT=output GITHUB_STEP_SUMMARY=summary
                for base in HEAD nowhere; do CHECK_ARGS="--base $base 'my app'" '%s'; echo "status $?"; cat comment; done
                """;

        assertThat(new Shell(temp)
                        .run(script.formatted(Path.of("../tools/action").toAbsolutePath()))
                        .out())
                .containsSubsequence(
                        "POST repos/a/b/issues/1/comments\nstatus 0\n<!-- fieldwise prod -->",
                        "two",
                        "PATCH repos/a/b/issues/comments/7\nstatus 1\n<!-- fieldwise prod -->\nThe check failed");
    }
}
