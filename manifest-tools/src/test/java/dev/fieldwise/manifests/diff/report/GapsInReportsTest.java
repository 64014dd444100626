package dev.fieldwise.manifests.diff.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.apply.ApplyPlan;
import dev.fieldwise.manifests.apply.PlanOptions;
import dev.fieldwise.manifests.diff.DiffOptions;
import dev.fieldwise.manifests.diff.DiffOutcome;
import dev.fieldwise.manifests.diff.ManifestDiff;
import dev.fieldwise.model.Code;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GapsInReportsTest {
    private static final String MAP = "{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {%s}}";

    @TempDir
    Path root;

    @Test
    void everyInputLeavesATraceInEveryFormat() throws IOException {
        write("in/a.yaml", MAP.formatted("read-map", "a: b"));
        write("in/b.yaml", "{apiVersion: v1, kind: Configmap, metadata: {name: misspelt}}");
        write("in/c.yaml", "{apiVersion: a.example.com/v1, kind: Lamp, metadata: {name: no-schema}}");
        write("in/kustomization.yaml", "namespace: shop");
        write("in/values.yaml", "a: b");
        write("in/README.md", "text");
        Manifests configs = new ManifestLoader().exclude("values.yaml").read(root.resolve("in"));

        ManifestDiff diff = preview(configs, Manifests.NONE);

        List<String> reports = List.of(text(diff), markdown(diff), DiffReport.json(diff));
        assertThat(reports).allSatisfy(report -> assertThat(report).contains("values.yaml", "README.md"));
        for (String report : List.of(reports.get(0), reports.get(1), reports.get(2), DiffReport.jsonPatch(diff))) {
            assertThat(report)
                    .contains("read-map", "misspelt", "no schema for Lamp", "kustomization.yaml", "not built");
        }
        assertThat(text(diff)).endsWith("3 objects: 1 refused, 2 created; 2 not checked (Kubernetes 1.34)\n");
        assertThat(diff.closableGaps()).extracting(Finding::code).containsExactly(Code.NOT_BUILT, Code.UNKNOWN_KIND);
    }

    @Test
    void equalFoldersAreQuietAndAnyInputOfKustomizeCanMakeThemDiffer() throws IOException {
        String kustomization =
                "{configMapGenerator: [{name: a, envs: [.env]}], secretGenerator: [{name: s, literals: [k=%s]}]}";
        for (String side : List.of("old", "new")) {
            write(side + "/kustomization.yaml", kustomization.formatted("hunter2-first"));
            write(side + "/lamp.yaml", "{apiVersion: a.example.com/v1, kind: Lamp, metadata: {name: l}}");
            write(side + "/.env", "A=1");
            write(side + "/README.md", side);
        }
        assertThat(text(folders())).isEmpty();
        assertThat(markdown(folders())).isEqualTo("No differences.\n");

        write("new/.env", "A=2");
        assertThat(folders().mayDiffer()).isTrue();
        assertThat(markdown(folders())).contains(".env", "| not checked | 1 |").doesNotContain("No differences");

        write("new/kustomization.yaml", kustomization.formatted("hunter2-second"));
        assertThat(text(folders())).contains("kustomization.yaml (modified)").doesNotContain("hunter2");
    }

    @Test
    void missingOwnersAreAGapOnlyIfTheConfigLacksSomething() throws IOException {
        Manifests live = Manifests.read(write("live.yaml", MAP.formatted("c", "a: x, b: z")));

        assertThat(preview(live, live).mayDiffer()).isFalse();
        assertThat(preview(Manifests.read(write("less.yaml", MAP.formatted("c", "a: x"))), live)
                        .counts())
                .containsOnlyKeys(DiffOutcome.UNKNOWN);
    }

    private ManifestDiff folders() {
        return ManifestDiff.between(
                Manifests.read(root.resolve("old")),
                Manifests.read(root.resolve("new")),
                ClusterSettings.STOCK,
                new DiffOptions());
    }

    private static ManifestDiff preview(Manifests configs, Manifests live) {
        return ManifestDiff.of(
                ApplyPlan.of(configs, live, ClusterSettings.STOCK, new PlanOptions()), new DiffOptions());
    }

    private static String text(ManifestDiff diff) {
        return DiffReport.text(diff, false);
    }

    private static String markdown(ManifestDiff diff) {
        return DiffReport.markdown(diff, DiffReport.GITHUB_LIMIT);
    }

    private Path write(String name, String content) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), content);
    }
}
