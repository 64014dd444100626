package dev.fieldwise.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.fge.jsonpatch.JsonPatch;
import dev.fieldwise.manifests.internal.admission.AdmissionKinds;
import dev.fieldwise.merge.internal.JsonText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What was skipped or not checked leaves a trace, and {@code --strict} fails only on what is the user's to mend. */
class GapsTest {
    private static final String HEADER =
            "{apiVersion: fieldwise.dev/v1, kind: Snapshot, namespace: shop, schemas: [], featureGates: [], absent: [], unread: [], unserved: []}";
    private static final String NO_ADMISSION = AdmissionKinds.ALL.stream()
            .map(kind -> "{group: '%s', kind: %s, namespace: '', name: ''}".formatted(kind.group(), kind.kind()))
            .collect(joining(", ", "admission: {objects: [], unread: [], read: [", "]}"));
    private static final String MAP = "{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, labels: {set: %s}}}";
    private static final String LAMP =
            "{apiVersion: a.example.com/v1, kind: Lamp, metadata: {name: l}, spec: {size: %d}}";

    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource({"README.md, false", ".git/HEAD, false", "values.yaml, true", "web.yaml.tpl, true", ".web.yaml, true"})
    void aCleanDiffNamesOnlyTheSkippedFilesThatMayHoldObjects(String name, boolean isNamed) {
        file("old/a.yaml", MAP.formatted("a", "a"));
        file("new/a.yaml", MAP.formatted("a", "a"));
        file("new/" + name, "text");

        Run run = Run.of("diff", "--strict", temp.resolve("old"), temp.resolve("new"), "--exclude=values.yaml");
        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).isEqualTo(isNamed ? "note: skipped " + temp.resolve("new/" + name) + "\n" : "");
    }

    @Test
    void thePatchOfOneObjectCarriesItsGapsAndStaysAPatch() throws Exception {
        file("old/a.yaml", LAMP.formatted(1));
        file("new/a.yaml", LAMP.formatted(2));
        file("new/README.md", "text");
        JsonNode lamp = JsonText.parse("{\"kind\": \"Lamp\", \"spec\": {\"size\": 1}}");

        JsonNode patch = JsonText.parse(Run.of("diff", temp.resolve("old"), temp.resolve("new"), "-o=json-patch")
                .out());
        assertThat(patch.at("/0/findings/0/code").asText()).isEqualTo("unknown-kind");
        assertThat(patch.at("/0/skipped/0/file").asText()).endsWith("README.md");
        assertThat(JsonPatch.fromJson(patch).apply(lamp).at("/spec/size").asInt())
                .isEqualTo(2);

        JsonNode empty = JsonText.parse(preview(LAMP.formatted(1), LAMP.formatted(1), "--mode=two-way", "-o=json-patch")
                .out());
        assertThat(empty.findValuesAsText("code")).contains("unknown-kind");
        assertThat(JsonPatch.fromJson(empty).apply(lamp)).isEqualTo(lamp);
    }

    @Test
    void aFileThatStopsADiffDoesNotSilenceTheOthers() {
        Path repeated = file("repeated.yaml", "a: 1\na: 2\n");
        Path broken = file("broken.yaml", "a: [");

        assertThat(Stream.of(Run.of("diff", repeated, broken), Run.of("diff", "-f", broken, "--live", repeated)))
                .allSatisfy(run -> assertThat(run.failure(2)).contains("warning: " + repeated, "error: " + broken));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"batch", "explain Widget", "merge ../examples/web.yaml ../examples/web.yaml ../examples/web.yaml"
            })
    void everyCommandWarnsOfTwoCrdsOfOneName(String command) throws Exception {
        String crd = Files.readString(Path.of("../examples/widget-crd.yaml"));
        file("crds/a.yaml", crd.replace("Namespaced", "Cluster"));
        file("crds/b.yaml", crd);

        Run run = Run.of(Stream.concat(Stream.of(command.split(" ")), Stream.of("--schema", temp.resolve("crds")))
                .toArray());
        assertThat(run.err()).containsPattern("a.yaml.*differs.*b.yaml");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            skipped: [secrets, roles.rbac.authorization.k8s.io] | 1
            skipped: [], skippedIn: {other: [configmaps]}       | 1
            skipped: [], skippedIn: {shop: [configmaps]}        | 2
            skipped: [configmaps, secrets]                      | 2
            """)
    void strictNeedsOnlyTheRightToListWhatTheManifestsHold(String skipped, int exitCode) {
        String header = HEADER.replace(
                "unread:",
                "listing: {selector: set=a, namespaces: [shop], " + skipped + "}, " + NO_ADMISSION + ", unread:");

        Run run = preview(MAP.formatted("new", "a"), header, "--strict", "--prune", "-lset=a");
        assertThat(run.exitCode()).as(run.err()).isEqualTo(exitCode);
        assertThat(run.out()).contains("were not listed", "did not look for this object");
    }

    @Test
    void strictFailsOnAWebhookOnlyIfTheLiveObjectCouldBeReadInAnotherVersion() {
        Path crd = file("crd.yaml", """
                {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: lamps.a.example.com},
                 spec: {group: a.example.com, scope: Namespaced, names: {kind: Lamp, plural: lamps}, conversion: {strategy: Webhook},
                  versions: [{name: v1, served: true, storage: true, schema: &any {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}},
                             {name: v2, served: true, storage: false, schema: *any}]}}
                """);
        String live = LAMP.formatted(1)
                .replace(
                        "name: l",
                        "name: l, managedFields: [{manager: other, operation: Update,"
                                + " apiVersion: a.example.com/v2, fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:width': {}}}}]");

        Run run = preview(LAMP.formatted(2), live, "--strict", "--schema=" + crd);
        assertThat(run.out()).contains("(not previewed)");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(preview(LAMP.formatted(2), live.replace("com/v1", "com/v2"), "--strict", "--schema=" + crd)
                        .exitCode())
                .isEqualTo(2);
    }

    @Test
    void anApiServiceAmongTheManifestsMayBringAKind() {
        String service = "{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.a.example.com},"
                + " spec: {group: a.example.com, version: v1, groupPriorityMinimum: 1, versionPriority: 1, service: {name: s, namespace: shop}}}";
        String header = HEADER.replace("unserved: [", "unserved: [Lamp in a.example.com/v1");

        assertThat(preview(LAMP.formatted(1), header).out()).contains("Lamp shop/l (refused)");
        assertThat(preview(service + "\n---\n" + LAMP.formatted(1), header).out())
                .contains("Lamp shop/l (created)", "no schema for Lamp");
    }

    @ParameterizedTest
    @CsvSource({"'served: [Novel in apps/v1], ', 0", "'unavailable: [apps/v1], ', 0", "'', 1"})
    void aBuiltInGroupMayServeAKindWithNoSchema(String discovered, int exitCode) {
        Path snapshot = file("snapshot.yaml", HEADER.replace("unread:", discovered + "unread:"));

        Run run = Run.withInput(
                "{apiVersion: apps/v1, kind: Novel, metadata: {name: n}}", "validate", "-", "--schema", snapshot);
        assertThat(run.exitCode()).as(run.out()).isEqualTo(exitCode);
    }

    /** As kubectl 1.34 does. */
    @Test
    void aClientSideSelectorFiltersTheManifestsToo() {
        String applied = "metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: '{}'}, ";
        String configs = MAP.formatted("kept", "a") + "\n---\n" + MAP.formatted("moved", "b");
        String live = MAP.formatted("moved", "a").replace("metadata: {", applied);

        assertThat(preview(configs, live, "--mode=client-side", "--prune", "-lset=a")
                        .out())
                .contains("default/moved (pruned)", "kubectl does not apply ConfigMap moved");
        assertThat(preview(configs, live, "--mode=client-side", "--prune", "-lset=z")
                        .failure(2))
                .contains("no manifest has the labels");
    }

    @Test
    void whatASnapshotLeftOutMayBePrunedOnceItsManifestIsGone() {
        String header = HEADER.replace(
                "unread: [",
                "listing: {selector: '', namespaces: [shop], skipped: []},"
                        + " unread: [{group: '', kind: ConfigMap, namespace: shop, name: prose, reason: it holds credentials}");

        assertThat(preview(MAP.formatted("prose", "a"), header, "--prune", "--all")
                        .out())
                .contains("shop/prose (not previewed)")
                .doesNotContain("created", "may be pruned");
        assertThat(preview(MAP.formatted("other", "a"), header, "--prune", "--all")
                        .out())
                .contains("may be pruned: ConfigMap shop/prose");
    }

    private Run preview(String configs, String live, String... flags) {
        return Run.withInput(
                configs,
                Stream.concat(Stream.of("diff", "-f", "-", "--live", file("live.yaml", live)), Stream.of(flags))
                        .toArray());
    }

    private Path file(String name, String text) {
        return new Folder(temp).file(name, text);
    }
}
