package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.patch.JsonPatch;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.yaml.ManifestReader;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransferPatchTest {
    private static final String LIVE = """
            apiVersion: v1
            kind: ConfigMap
            metadata:
              name: first
              namespace: default
              resourceVersion: "41"
              managedFields:
              - {manager: a, operation: Apply, apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {"f:data": {"f:one": {}}}}
            data: {one: x}
            """;

    @Test
    void setsOnlyTheOwnersOfTheVersionThatWasRead() {
        JsonNode patch = patchOf(LIVE);
        JsonNode live = new ManifestReader(warning -> {}).values("live", LIVE).get(0);

        assertThat(patch.findValuesAsText("path"))
                .containsExactly("/metadata/resourceVersion", "/metadata/managedFields");
        assertThat(patch.at("/0/value").textValue()).isEqualTo("41");
        assertThat(JsonPatch.apply(live, patch)).isEqualTo(transfer(LIVE).object());
    }

    @Test
    void ofSeveralObjectsEachThatChangesHasAPatchWithItsTarget() {
        String untouched = LIVE.replace("first", "second")
                .replace("manager: a", "manager: c")
                .replace("\"41\"", "null");
        JsonNode patches = patchOf(String.join("---\n", LIVE, untouched, LIVE.replace("first", "third")));

        assertThat(patches.findValuesAsText("name")).containsExactly("first", "third");
        assertThat(patches.at("/0/patch")).isEqualTo(patchOf(LIVE));
    }

    @Test
    void whereNothingMovesThePatchIsEmpty() {
        assertThat(patchOf(LIVE, "--path=.data.other")).hasToString("[]");
        assertThat(patchOf(LIVE.replace("{\"f:data\": {\"f:one\": {}}}", "{}"))).hasToString("[]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "resourceVersion: ''", "resourceVersion: '0'"})
    void anObjectWithNoVersionIsRefused(String version) {
        assertThat(transfer(LIVE.replace("resourceVersion: \"41\"", version), "-o=json-patch")
                        .failure(2))
                .contains("ConfigMap default/first: without a resourceVersion");
    }

    @Test
    void warnsOfReplaceWhereItWouldLoseData() {
        String annotated = LIVE.replace(
                "  name:", "  annotations: {kubectl.kubernetes.io/last-applied-configuration: '{}'}\n  name:");

        assertThat(transfer(annotated).err()).contains("kubectl replace", "-o json-patch");
        assertThat(transfer(annotated, "-o=json-patch").err()).isEmpty();
        assertThat(transfer(LIVE).err()).isEmpty();
    }

    /** The expected output is what the same commands print against kube-apiserver. */
    @Test
    @NeedsTools
    void othersKeepTheirFieldsThroughTheNextApply(@TempDir Path temp) throws Exception {
        try (Daemon server = Daemon.serve("--kubeconfig-out=" + temp.resolve("config"))) {
            assertThat(temp.resolve("config")).content().contains(server.url().toString());
            Run run = new Shell(temp).run("""
                    exec 2>&1; export KUBECONFIG=$PWD/config HOME=$PWD; cp '%s'/web.yaml .
                    kubectl apply -f web.yaml >/dev/null
                    kubectl scale deployment web --replicas 7 >/dev/null
                    kubectl label deployment web tier=front --field-manager helm >/dev/null
                    kubectl label deployment web team=shop --field-manager kubectl-edit >/dev/null
                    kubectl get deployment web -o yaml --show-managed-fields > live.yaml
                    fieldwise transfer live.yaml --from helm --from kubectl-edit --to argocd -o json-patch > move.json
                    kubectl patch deployment web --type json --patch-file move.json
                    kubectl patch deployment web --type json --patch-file move.json 2>&1 | grep -o '(Conflict)'
                    kubectl apply -f web.yaml >/dev/null
                    kubectl get deployment web -o 'jsonpath={.spec.replicas} {.metadata.labels.tier} {..managedFields[?(@.operation=="Apply")].manager} {..managedFields[?(@.operation=="Apply")].fieldsV1}'
                    """.formatted(Path.of("../examples").toAbsolutePath()));

            assertThat(run.out())
                    .isEqualTo("deployment.apps/web patched\n(Conflict)\n7 front argocd "
                            + "{\"f:metadata\":{\"f:labels\":{\".\":{},\"f:team\":{},\"f:tier\":{}}}}");
        }
    }

    private static JsonNode patchOf(String live, String... flags) {
        Run run = transfer(
                live,
                Stream.concat(Stream.of("-o=json-patch"), Stream.of(flags)).toArray(String[]::new));
        assertThat(run.exitCode()).as(run.err()).isZero();
        return JsonText.parse(run.out());
    }

    private static Run transfer(String live, String... flags) {
        return Run.withInput(
                live,
                Stream.concat(Stream.of("transfer", "-", "--from=a", "--to=b"), Stream.of(flags))
                        .toArray());
    }
}
