package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApplyCommandTest {
    private static final Path EXAMPLES = Path.of("..", "examples");
    private static final String SETTINGS =
            "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\ndata: {a: x}\n";
    private static final String WIDGET =
            "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\nspec:\n  tags: [a]\n";
    private static final String CRD = """
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: widgets.example.com}
            spec:
              group: example.com
              scope: Namespaced
              names: {kind: Widget, plural: widgets}
              versions:
              - name: v1
                served: true
                storage: true
                schema:
                  openAPIV3Schema:
                    type: object
                    properties:
                      spec:
                        type: object
                        properties:
                          size: {type: integer, default: 3, maximum: 5}
                          tags: {type: array, items: {type: string}, x-kubernetes-list-type: set}
            """;

    @TempDir
    Path folder;

    @Test
    void theReadmeExampleShipsAnImageAndKeepsTheReplicas() {
        JsonNode web = Run.of(
                        "apply",
                        "-f",
                        EXAMPLES.resolve("web.yaml"),
                        "--live",
                        EXAMPLES.resolve("live.yaml"),
                        "--field-manager",
                        "ci")
                .object();
        assertThat(web.at("/spec/replicas").asInt()).isEqualTo(7);
        assertThat(web.at("/spec/template/spec/containers/0/image").asText()).isEqualTo("web:2");
        assertThat(web.at("/spec/template/spec/containers/0").has("env")).isFalse();
    }

    @Test
    void aConflictNamesPathOwnerValuesAndWaysOut() {
        Path config = EXAMPLES.resolve("web-with-replicas.yaml");
        Path live = EXAMPLES.resolve("live.yaml");
        assertThat(Run.of("apply", "-f", config, "--live", live, "--field-manager", "ci")
                        .failure(3))
                .contains(
                        config + ":7:3: Deployment default/web: .spec.replicas",
                        "owner:  \"autoscaler\" with subresource \"scale\" using apps/v1",
                        "live:   7",
                        "config: 2",
                        "--force-conflicts");
        assertThat(Run.of("apply", "-f", config, "--live", live, "--force-conflicts")
                        .object()
                        .at("/spec/replicas")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aConflictHidesASecretsValuesUnlessAsked() throws IOException {
        String secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\ndata: {k: %s}\n";
        Path live = file(
                "live.yaml",
                Run.withInput(secret.formatted("b2xk"), "apply", "-f", "-", "--field-manager", "other")
                        .out());
        Path config = file("secret.yaml", secret.formatted("bmV3"));
        assertThat(Run.of("apply", "-f", config, "--live", live).failure(3))
                .contains(".data.k")
                .doesNotContain("b2xk", "bmV3");
        assertThat(Run.of("apply", "-f", config, "--live", live, "--show-secrets")
                        .failure(3))
                .contains("b2xk", "bmV3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"yaml", "json"})
    void theOutputIsTheNextLive(String format) throws IOException {
        Path config = file("all.yaml", SETTINGS + "---\n" + CRD + "---\n" + WIDGET);
        Run first = Run.of("apply", "-f", config, "-o", format);
        assertThat(first.objects().get(2).at("/spec/size").asInt()).isEqualTo(3);
        assertThat(Run.withInput(first.out(), "apply", "-f", config, "--live", "-", "-o", format))
                .isEqualTo(new Run(0, first.out(), ""));
    }

    @Test
    void badInputNamesFileLineAndFieldOfEveryObject() throws IOException {
        Path config = file(
                "bad.yaml",
                SETTINGS.replace("a: x", "a: 1") + "---\n" + WIDGET + "  size: 9\n---\n"
                        + SETTINGS.replace("settings", "fine"));
        assertThat(Run.of("apply", "-f", config, "--schema", file("crd.yaml", CRD))
                        .failure(2)
                        .lines())
                .containsExactly(
                        "error: " + config
                                + ":4:8: ConfigMap default/settings: .data.a: expected a string, got a number",
                        "error: " + config + ":11:3: Widget default/w: .spec.size: must be at most 5");
    }

    @Test
    void aFaultOfTheLiveObjectPointsIntoItsFile() throws IOException {
        Path live = file(
                "live.yaml",
                SETTINGS.replace("{name: settings}", "\n  name: settings\n  managedFields:\n  - operation: Edit"));
        assertThat(Run.withInput(SETTINGS, "apply", "-f", "-", "--live", live).failure(2))
                .contains(live + ":6:5:", "operation must be Apply or Update");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                         | there is no object to apply
            just text                                                  | <stdin>:1:1: expected a Kubernetes object, got a string
            {apiVersion: v1, metadata: {name: a}}                      | .kind: a value is required
            {apiVersion: v1, kind: Pod, metadata: {name: 1}}           | .metadata.name: expected a string, got a number
            {apiVersion: apps/v9, kind: DaemonSet, metadata: {name: a}} | not served in apps/v9, only in: apps/v1
            """)
    void refusesWhatIsNoObject(String input, String message) {
        assertThat(Run.withInput(input, "apply", "-f", "-").failure(2)).contains(message);
    }

    @Test
    void warnsOfAnEmptySnapshot() throws IOException {
        assertThat(Run.withInput(SETTINGS, "apply", "-f", "-", "--live", file("live.yaml", ""))
                        .err())
                .contains("--live holds no object");
    }

    @Test
    void refusesBadUsage() {
        assertThat(Run.of().failure(2)).contains("fieldwise --help");
        assertThat(Run.of("apply").failure(2)).contains("--filename");
        assertThat(Run.of("apply", "-f", "nowhere.yaml").failure(2)).contains("nowhere.yaml: there is no such file");
        assertThat(Run.withInput(SETTINGS, "apply", "-f", "-", "--live", "-").failure(2))
                .contains("only once");
        assertThat(Run.withInput(SETTINGS, "apply", "-f", "-", "--schema", EXAMPLES.resolve("web.yaml"))
                        .failure(2))
                .contains("no CustomResourceDefinition");
    }

    @Test
    void aKindWithNoSchemaIsFreeFormWithOneWarning() {
        Run run = Run.withInput(WIDGET + "---\n" + WIDGET.replace("name: w", "name: v"), "apply", "-f", "-");
        assertThat(run.objects()).hasSize(2);
        assertThat(run.err().lines()).singleElement().asString().contains("no schema for Widget.example.com");
    }

    @Test
    void readsFoldersAtAnyDepth() throws IOException {
        file("my app/b/settings.yml", SETTINGS);
        file("my app/a.json", "{\"apiVersion\": \"v1\", \"kind\": \"Namespace\", \"metadata\": {\"name\": \"shop\"}}");
        file("my app/README.md", "# not a manifest: [");
        file("my app/.github/ci.yaml", "on: push");
        assertThat(Run.of("apply", "-f", folder.resolve("my app"), "-n", "shop").objects())
                .map(object -> Target.of(object).toString())
                .containsExactly("Namespace shop", "ConfigMap shop/settings");
    }

    @Test
    void aManifestWithoutANamespaceFindsItsOnlyLiveNamesake() throws IOException {
        Path config = file("settings.yaml", SETTINGS);
        Path prod =
                file("prod.yaml", Run.of("apply", "-f", config, "-n", "prod").out());
        Path test =
                file("test.yaml", Run.of("apply", "-f", config, "-n", "test").out());
        assertThat(Run.of("apply", "-f", config, "--live", prod).out()).isEqualTo(Files.readString(prod));
        assertThat(Run.of("apply", "-f", config, "--live", prod, "--live", test).failure(2))
                .contains("several namespaces (prod, test)");
        assertThat(Run.of("apply", "-f", config, "--live", prod, "--live", test, "-n", "test")
                        .out())
                .isEqualTo(Files.readString(test));
    }

    @Test
    void clientSideModeKeepsTheAnnotationAndKubectlMigratesFromIt() throws IOException {
        Path two = file("two.yaml", SETTINGS.replace("a: x", "a: x, b: x"));
        Run old = Run.of("apply", "-f", two, "--mode", "client-side");
        assertThat(old.object().at("/metadata/annotations").toString()).contains("last-applied-configuration");
        assertThat(old.object().at("/metadata/managedFields/0/manager").asText())
                .isEqualTo("kubectl-client-side-apply");

        Path live = file("live.yaml", old.out());
        Path one = file("one.yaml", SETTINGS);
        assertThat(Run.of("apply", "-f", one, "--live", live, "--field-manager", "kubectl")
                        .object()
                        .path("data"))
                .hasSize(1);
        assertThat(Run.of("apply", "-f", one, "--live", live, "--field-manager", "kubectl", "--migrate=false")
                        .object()
                        .path("data"))
                .hasSize(2);
        assertThat(Run.of("apply", "-f", one, "--live", live, "--mode", "client-side", "--overwrite=false")
                        .failure(2))
                .contains("overwriting is off");
        assertThat(Run.of("apply", "-f", one, "--mode", "client-side", "--force-conflicts")
                        .failure(2))
                .contains("does not go with");
    }

    @Test
    void threeWayModeYieldsTheReplicasAndCanPrintItsIntent() {
        Path config = EXAMPLES.resolve("web-with-replicas.yaml");
        List<Object> args = List.of(
                "apply",
                "--mode",
                "three-way",
                "-f",
                config,
                "--last-applied",
                config,
                "--live",
                EXAMPLES.resolve("live.yaml"),
                "--field-manager",
                "ci");
        Run run = Run.of(args.toArray());
        assertThat(run.object().at("/spec/replicas").asInt()).isEqualTo(7);
        assertThat(run.err()).isEqualToIgnoringNewLines("yielded: Deployment default/web: .spec.replicas");
        JsonNode intent = Run.of(Stream.concat(args.stream(), Stream.of("--print-intent"))
                        .toArray())
                .object();
        assertThat(intent.path("spec").fieldNames()).toIterable().containsExactly("selector", "template");
    }

    @Test
    void twoWayModeKeepsWhatItLeavesOutAndRemovesWhatItNames() throws IOException {
        Path live = file(
                "live.yaml",
                Run.withInput(SETTINGS.replace("a: x", "b: x, c: x"), "apply", "-f", "-")
                        .out());
        Path config = file("settings.yaml", SETTINGS);
        assertThat(Run.of("apply", "--mode", "two-way", "-f", config, "--live", live, "--remove", ".data.c")
                        .object()
                        .path("data"))
                .hasToString("{\"a\":\"x\",\"b\":\"x\"}");
        assertThat(Run.of("apply", "--mode", "two-way", "-f", config, "--remove", ".data.a")
                        .failure(2))
                .contains(config + ":4:8", "the config sets it too");
        assertThat(Run.of("apply", "--mode", "two-way", "-f", config, "--remove", ".data.a/b")
                        .failure(2))
                .contains("--remove", "bad path");
    }

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
