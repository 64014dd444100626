package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code diff --flux}, {@code --argocd} and {@code --helm}, and {@code leftovers}. */
class DeployersTest {
    private static final String FLUX = "kustomize.toolkit.fluxcd.io/";
    private static final String OF_SHOP = "labels: {%sname: shop, %snamespace: default}".formatted(FLUX, FLUX);

    @TempDir
    Path temp;

    @Test
    @NeedsTools
    void fluxDeletesEditsByHandAndPrunesOnlyWhatIsStillItsOwn() throws Exception {
        Folder repository = new Folder(temp);
        repository.file("app/map.yaml", map("app", "", "region: '${REGION}', dsn: 'user ${WORD}'"));
        String kustomization = """
                apiVersion: kustomize.toolkit.fluxcd.io/v1
                kind: Kustomization
                metadata: {name: shop, namespace: default}
                spec:
                  path: ./app
                  prune: true
                  postBuild: {substitute: {REGION: eu}, substituteFrom: [{kind: Secret, name: vars}]}
                """;
        repository.file("shop.yaml", kustomization);
        String inventory = Stream.of("app", "gone", "kept", "relabelled", "missing")
                .map(name -> "{id: default_" + name + "__ConfigMap, v: v1}")
                .collect(joining(", ", "status: {inventory: {entries: [", "]}}\n"));
        String live = applied("", "kustomize-controller", map("app", OF_SHOP, "region: us"));
        live = applied(live, "kubectl", map("app", "", "debug: 'on'"));
        repository.file(
                "live.yaml",
                applied(live, "operator", map("app", "", "lease: x"))
                        + map("gone", OF_SHOP, "")
                        + map("kept", OF_SHOP + ", annotations: {" + FLUX + "prune: Disabled}", "")
                        + map("relabelled", OF_SHOP.replace("shop", "other"), "")
                        + "---\n{apiVersion: v1, kind: Secret, metadata: {name: vars, namespace: default}, data: {WORD: c2VzYW1l}}\n"
                        + "---\n" + kustomization + inventory);

        Run run = new Shell(temp).run("fieldwise diff --flux shop.yaml --live live.yaml");

        assertThat(run.out())
                .as(run.err())
                .contains(".data.region: us → eu", ".data.debug (pruned)", ".data.dsn", "default/gone (pruned)")
                .doesNotContain("lease", "kept", "relabelled", "missing", "sesame");
    }

    @Test
    void argoCdPrunesWhatItTracksAndPassesOverHooks() {
        String tracked = "annotations: {argocd.argoproj.io/tracking-id: 'shop:/ConfigMap:default/gone'}";
        String live = map("gone", tracked, "") + map("copy", tracked, "") + """
                ---
                apiVersion: argoproj.io/v1alpha1
                kind: Application
                metadata: {name: shop, namespace: argocd}
                spec: {destination: {namespace: default}, syncPolicy: {automated: {prune: true}}}
                """;
        String rendered = map("app", "", "a: b") + map("hook", "annotations: {argocd.argoproj.io/hook: PreSync}", "");

        assertThat(preview(rendered, live, "--argocd", "shop").out())
                .contains("shop:/ConfigMap:default/app", "default/gone (pruned)", "it is a hook")
                .doesNotContain("copy", "default/hook");
        assertThat(preview(rendered, live.replace("prune: true", "prune: false"), "--argocd", "shop")
                        .out())
                .contains("go only once somebody asks")
                .doesNotContain("(pruned)");
    }

    @Test
    void helmPrunesByItsRecordAndAdoptsOnlyWhenTold() throws IOException {
        String last = map("gone", "", "") + map("kept", "", "");
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(JsonNodeFactory.instance
                    .objectNode()
                    .put("manifest", last)
                    .put("apply_method", "ssa")
                    .toString()
                    .getBytes(UTF_8));
        }
        String live = map("gone", "", "") + map("kept", "annotations: {helm.sh/resource-policy: keep}", "")
                + "---\n" + applied("", "kubectl", map("app", "", "a: b"))
                + """
                ---
                apiVersion: v1
                kind: Secret
                metadata: {name: sh.helm.release.v1.shop.v1, namespace: default, labels: {owner: helm, name: shop, status: deployed}}
                data: {release: %s}
                """.formatted(Base64.getEncoder()
                        .encodeToString(Base64.getEncoder().encode(packed.toByteArray())));

        Run refused = preview(map("app", "", "a: b"), live, "--helm", "shop");
        Run adopted = preview(map("app", "", "a: b"), live, "--helm", "shop", "--take-ownership");

        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.out()).contains("--take-ownership");
        assertThat(adopted.out())
                .contains("meta.helm.sh/release-name", "default/gone (pruned)")
                .doesNotContain("kept");
        assertThat(preview(map("app", "", "a: c"), live, "--helm", "shop", "--take-ownership")
                        .exitCode())
                .isEqualTo(3);
    }

    @Test
    void leftoversAreWhatOnlyAFormerManagerHolds() {
        String live = applied("", "helm", map("app", "", "shared: a, old: b"));
        live = applied(live, "operator", map("app", "", "lease: x"));
        Path file = new Folder(temp).file("live.yaml", applied(live, "argocd", map("app", "", "shared: a")));

        Run run = Run.of("leftovers", "--live", file, "--to", "argocd");

        assertThat(run.exitCode()).isOne();
        assertThat(run.out()).contains(".data.old").doesNotContain("shared", "lease");
    }

    private Run preview(String rendered, String live, String... flags) {
        Folder folder = new Folder(temp);
        return Run.of(Stream.concat(
                        Stream.of(
                                "diff",
                                "-f",
                                folder.file("new.yaml", rendered),
                                "--live",
                                folder.file("live.yaml", live)),
                        Stream.of(flags))
                .toArray());
    }

    private String applied(String live, String manager, String config) {
        Run run = Run.withInput(
                config,
                "apply",
                "-f",
                "-",
                "--field-manager",
                manager,
                "--live",
                new Folder(temp).file("before.yaml", live));
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.out();
    }

    private static String map(String name, String metadata, String data) {
        return "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: default, %s}, data: {%s}}\n"
                .formatted(name, metadata, data);
    }
}
