package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.merge.internal.JsonText;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code diff -f --prune}, and reading what {@code fieldwise snapshot} writes. */
class PruneAndSnapshotTest {
    private static final String HEADER = """
            {apiVersion: fieldwise.dev/v1, kind: Snapshot, namespace: shop, schemas: [], featureGates: [HostnameOverride],
             absent: [{group: "", kind: Pod, namespace: shop, name: p}], unread: [], unserved: [Widget in example.com/v1]}
            """;
    private static final String LIVE = String.join(
            "\n---\n",
            live("ConfigMap", "name: kept, namespace: shop, labels: {app: a}", "ci"),
            live("ConfigMap", "name: gone, namespace: shop, labels: {app: a}", "ci"),
            live("ConfigMap", "name: unlabelled, namespace: shop", "someone"),
            live("ConfigMap", "name: elsewhere, namespace: prod, labels: {app: a}", "ci"),
            live("Endpoints", "name: made, namespace: shop, labels: {app: a}", "kube-controller-manager"),
            live(
                    "Pod",
                    "name: owned, namespace: shop, labels: {app: a}, ownerReferences: [{controller: true}]",
                    "operator"),
            live("Namespace", "name: ours", "ci"),
            live("Namespace", "name: theirs", "someone"));
    private static final String KEPT = "{apiVersion: v1, kind: ConfigMap, metadata: {name: kept, labels: {app: a}}}";

    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource({"-lapp=a, gone elsewhere", "-lapp!=a, unlabelled ours theirs", "--all, gone unlabelled ours"})
    void listsWhatTheManifestsLack(String flag, String names) {
        Run run = diff(KEPT, LIVE, "--prune", flag, "-o=json");

        assertThat(run.exitCode()).as(run.err()).isEqualTo(1);
        assertThat(removed(run)).containsExactly(names.split(" "));
    }

    @Test
    void prunesAfterTheLastManifestIsGoneButNotOutsideTheNamespaceFlag() {
        assertThat(removed(diff("", LIVE, "--prune", "-lapp=a", "-o=json")))
                .containsExactly("kept", "gone", "elsewhere");
        assertThat(removed(diff("", LIVE, "--prune", "-lapp=a", "-nprod", "-o=json")))
                .containsExactly("elsewhere");
        assertThat(diff("", LIVE, "--prune", "--all").failure(2)).contains("there is no object");
    }

    /** As kubectl 1.34 does with these objects. */
    @ParameterizedTest
    @CsvSource({"-lapp=a", "--all"})
    void aClientSidePruneGoesByTheAnnotationAndKubectlsKinds(String flag) {
        String applied = ", labels: {app: a}, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{}'}";
        String live = String.join(
                "\n---\n",
                LIVE,
                live(
                        "ConfigMap",
                        "name: child, namespace: shop, ownerReferences: [{controller: true}]" + applied,
                        "operator"),
                live("ConfigMap", "name: far, namespace: prod" + applied, "ci"),
                live("ServiceAccount", "name: robot, namespace: shop" + applied, "ci"),
                live("Namespace", "name: old" + applied, "someone"));

        Run run = diff(KEPT, live, "--mode=client-side", "--prune", flag, "-o=json");

        assertThat(removed(run)).containsExactly("child", "old");
        assertThat(run.out()).containsPattern("so it leaves these: .*ServiceAccount shop/robot");
    }

    @Test
    void saysWhereAnAccountCouldNotSearch() {
        String listing = "listing: {selector: app=a, namespaces: [shop], skipped: []%s}, unread:";
        String partial = listing.formatted(", allNamespaces: true, skippedIn: {a: [pods], b: [secrets], c: [pods]}");

        assertThat(diff(KEPT, HEADER.replace("unread:", partial), "--prune", "-lapp=a", "-o=markdown")
                        .out())
                .containsPattern("in a, c these were not listed.*: pods")
                .doesNotContain("only these namespaces");
        assertThat(diff(KEPT, HEADER.replace("unread:", listing.formatted("")), "--prune", "-lapp=a", "-o=markdown")
                        .out())
                .as("a snapshot from before all namespaces were searched")
                .containsPattern("only these namespaces were searched.*: shop");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --prune               | either -l or --all
            --prune --all -la=b   | either -l or --all
            --all                 | needs --prune
            --prune --selector=   | is empty
            --prune -la=b=c       | --selector:
            --context=prod        | needs --cluster
            --cluster             | either --live or --cluster
            """)
    void refusesFlagsThatDoNotGoTogether(String flags, String message) {
        assertThat(diff(KEPT, LIVE, flags.split(" ")).failure(2)).contains(message);
    }

    @Test
    void aSnapshotGivesTheNamespaceAndTheGates() {
        Run run = diff(
                "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {hostnameOverride: h, containers: [{name: c, image: i}]}}",
                HEADER);

        assertThat(run.out()).contains("Pod shop/p (created)", "hostnameOverride: h");
        assertThat(run.err())
                .hasLineCount(1)
                .contains("admission was not fully checked, since the snapshot is too old");
    }

    @Test
    void saysWhatASnapshotDidNotLookFor() {
        assertThat(diff(KEPT, HEADER, "--prune", "--all", "-o=markdown").out())
                .contains("did not look for this object", "not taken with this --prune");
    }

    @Test
    void aKindThatIsNotServedNeedsItsCrd() {
        String widget = "{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}";

        assertThat(diff(widget, HEADER).out()).contains("(refused)");
        assertThat(diff(widget, HEADER, "--schema=../examples/widget-crd.yaml").out())
                .contains("(created)");
        assertThat(Run.withInput(widget, "apply", "-f", "-", "--live", new Folder(temp).file("live.yaml", HEADER))
                        .failure(2))
                .contains("does not serve Widget in example.com/v1");
    }

    @Test
    void aServedKindWithNoSchemaKeepsItsScope() {
        String thing = "{apiVersion: agg.example.com/v1, kind: Thing, metadata: {name: %s}, spec: {a: %d}}\n---\n";
        String header = HEADER.replace(
                "absent: [", "absent: [{group: agg.example.com, kind: Thing, namespace: '', name: new}, ");

        Run run = diff(
                thing.formatted("old", 2) + thing.formatted("new", 2),
                header + "---\n" + thing.formatted("old", 1),
                "--mode=two-way");

        assertThat(run.out())
                .contains("Thing new (created)", "Thing old")
                .doesNotContain("shop/", "old (created)", "did not look");
    }

    @Test
    void aVersionThatKubernetesRemovedIsRefused() {
        Run run = diff(
                "{apiVersion: batch/v1beta1, kind: CronJob, metadata: {name: c}}",
                HEADER.replace("Widget in example.com/v1", "CronJob in batch/v1beta1"));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).contains("CronJob shop/c (refused)", "did you mean batch/v1?");
    }

    @Test
    void saysWhichNamespacesASnapshotDidNotSearch() {
        String header = HEADER.replace("unread:", "listing: {selector: '', namespaces: [prod], skipped: []}, unread:");

        assertThat(diff(KEPT, header, "--prune", "--all", "-o=markdown").out())
                .containsPattern("did not search these namespaces.*: shop");
    }

    @Test
    void saysThatWhatIsExcludedShowsAsPruned() {
        Path excluded = new Folder(temp).file("gone.yaml", KEPT.replace("kept", "gone"));

        assertThat(diff(KEPT, LIVE, "-f" + excluded, "--exclude=gone.yaml", "--prune", "--all", "-o=json")
                        .out())
                .contains("--exclude names shows as pruned");
    }

    @Test
    void whatASnapshotDidNotReadIsNeitherRemovedNorPassedOver() {
        String kept = live("ConfigMap", "name: kept, namespace: shop", "ci");
        String unread = "unread: [{group: '', kind: ConfigMap, namespace: shop, name: gone, reason: forbidden}]";
        Path whole = new Folder(temp)
                .file("whole.yaml", kept + "\n---\n" + live("ConfigMap", "name: gone, namespace: shop", "ci"));
        Path part = new Folder(temp).file("part.yaml", HEADER.replace("unread: []", unread) + "---\n" + kept);

        Run run = Run.withInput("", "diff", "--ownership", whole, part);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains("ConfigMap shop/gone (not previewed)").doesNotContain("removed");
        assertThat(Run.withInput("", "blame", part).err()).contains("ConfigMap shop/gone is left out: forbidden");
    }

    @Test
    void aSnapshotThatIsDamagedOrOfALaterFormatIsRefused() {
        assertThat(diff(KEPT, HEADER.replace("unread: [],", "")).failure(2))
                .contains("damaged: .unread must be a list");
        assertThat(diff(KEPT, HEADER.replace("dev/v1", "dev/v2")).failure(2)).contains("later Fieldwise");
    }

    private static List<String> removed(Run run) {
        return JsonText.parse(run.out())
                .path("objects")
                .valueStream()
                .filter(object -> object.path("status").asText().equals("removed"))
                .map(object -> object.path("name").asText())
                .toList();
    }

    private Run diff(String config, String live, String... flags) {
        return Run.withInput(
                config,
                Stream.concat(
                                Stream.of(
                                        "diff",
                                        "-f",
                                        "-",
                                        "--field-manager=ci",
                                        "--live",
                                        new Folder(temp).file("live.yaml", live)),
                                Stream.of(flags))
                        .toArray());
    }

    private static String live(String kind, String metadata, String manager) {
        return "{apiVersion: v1, kind: %s, metadata: {%s, managedFields: [{manager: %s, operation: Apply, apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {'f:app': {}}}}}]}}"
                .formatted(kind, metadata, manager);
    }
}
