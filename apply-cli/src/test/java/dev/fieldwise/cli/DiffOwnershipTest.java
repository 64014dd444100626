package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What kubectl deletes here is what kubectl 1.34.3 deleted on a real server. */
class DiffOwnershipTest {
    private static final String MAP = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {%s}}";

    @TempDir
    Path temp;

    private int files;

    @Test
    void namesWhoKeepsEachDroppedFieldBesideOtherChanges() {
        Path shared =
                applied(applied(null, MAP.formatted("a: v, b: v"), "ops"), MAP.formatted("a: v, b: v, c: v"), "ci");

        assertThat(preview(shared, MAP.formatted("c: w"), "ci").out()).isEqualTo("""
                ConfigMap default/a (modified)
                  ~ .data.c: v → w
                  note: dropped, but kept by "ops" (Apply):
                      .data.a
                      .data.b
                """);
        JsonNode handover = JsonText.parse(preview(shared, MAP.formatted("c: v"), "ci", "-o", "json")
                        .out())
                .at("/objects/0/ownership/0");
        assertThat(handover.path("paths")).hasToString("[\".data.a\",\".data.b\"]");
        assertThat(handover.path("old").findValuesAsText("manager")).containsExactly("ci", "ops");
        assertThat(handover.path("new").findValuesAsText("manager")).containsExactly("ops");
    }

    @Test
    void namesWhatForceTakes() {
        assertThat(preview(
                                applied(null, MAP.formatted("a: v"), "ops"),
                                MAP.formatted("a: w"),
                                "ci",
                                "--force-conflicts")
                        .out())
                .contains("note: moved from \"ops\" (Apply) to \"ci\" (Apply):\n      .data.a\n");
    }

    @Test
    void aKeyDroppedFromStringDataStaysWithNoOwner() {
        String secret = "{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {%s}}";

        assertThat(preview(
                                applied(null, secret.formatted("a: hunter1, b: hunter2"), "ci"),
                                secret.formatted("a: hunter1"),
                                "ci")
                        .out())
                .contains("dropped, and left with no owner:\n      .stringData.b\n")
                .doesNotContain("hunter");
    }

    @Test
    void findsAKeeperThatUsesAnotherVersion() {
        String scaler = "{apiVersion: autoscaling/%s, kind: HorizontalPodAutoscaler, metadata: {name: a},"
                + " spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}, %s}}";
        String metrics =
                "metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}]";
        Path live = applied(
                applied(null, scaler.formatted("v1", "targetCPUUtilizationPercentage: 50"), "ops"),
                scaler.formatted("v2", metrics),
                "ci");

        assertThat(preview(live, scaler.formatted("v2", ""), "ci").out())
                .contains("dropped, but kept by \"ops\" (Apply):\n      .spec.metrics\n");
    }

    @ParameterizedTest
    @CsvSource({"kubectl-client-side-apply, ci", "old, ci", "ci, ci"})
    void warnsOfWhatKubectlWouldDelete(String earlier, String manager) {
        Path live = applied(null, MAP.formatted("a: v, b: v"), earlier, "--mode", "client-side");
        String config = MAP.formatted("a: v");

        Run run = preview(live, config, manager);
        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).startsWith("""
                ConfigMap default/a (kubectl would delete 1 field)
                  ! kubectl apply --server-side would delete 1 field:
                      .data.b
                """);
        assertThat(preview(live, config, manager, "-o", "markdown").out())
                .contains("- `ConfigMap default/a`: `.data.b`");
        assertThat(JsonText.parse(preview(live, config, manager, "-o", "json").out())
                        .at("/objects/0/deletedByKubectl"))
                .hasToString("[\".data.b\"]");
        assertThat(Run.withInput(config, "apply", "-f", "-", "--live", live, "--field-manager", manager)
                        .err())
                .contains("would delete 1 field: .data.b;");
    }

    @Test
    void warnsOnlyWhereKubectlDeletesWhatTheReportDoesNotShow() {
        Path live = applied(null, MAP.formatted("a: v, b: v"), "old", "--mode", "client-side");
        Path keptByAnother = applied(live, MAP.formatted("b: v"), "ops");

        assertThat(preview(live, MAP.formatted("a: v, b: v"), "ci").err()).isEmpty();
        assertThat(preview(keptByAnother, MAP.formatted("a: v"), "ci").err()).isEmpty();
        assertThat(preview(live, MAP.formatted("a: v"), "ci", "--migrate=false").err())
                .isEmpty();
        Run migrated = preview(live, MAP.formatted("a: v"), "ci", "--migrate");
        assertThat(migrated.out() + migrated.err())
                .contains("- .data.b (pruned)")
                .doesNotContain("would delete");
    }

    @Test
    void namesADeletedStructOnceAndNotTheGeneration() {
        String web =
                "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {%s selector: {matchLabels: {a: b}},"
                        + " template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i, %s}]}}}}";
        Path live = applied(
                null,
                web.formatted("replicas: 3,", "livenessProbe: {grpc: {port: 1}}"),
                "old",
                "--mode",
                "client-side");

        assertThat(preview(live, web.formatted("", ""), "ci").err())
                .contains("2 fields: .spec.replicas, .spec.template.spec.containers[name=\"c\"].livenessProbe;");
    }

    @Test
    void reviewsATransfer() {
        Path before = applied(null, MAP.formatted("a: v, b: v"), "helm");
        Path after = file(Run.of("transfer", before, "--from", "helm", "--to", "argocd", "--path", ".data.b")
                .out());

        assertThat(Run.of("diff", "--ownership", before, after)).isEqualTo(new Run(1, """
                ConfigMap default/a (ownership changed)
                  ~ moved from "helm" (Apply) to "argocd" (Apply):
                      .data.b
                """, ""));
        for (String format : List.of("json", "markdown")) {
            assertThat(Run.of("diff", "--ownership", before, after, "-o", format)
                            .out())
                    .contains("argocd", ".data.b");
        }
        assertThat(Run.of("diff", before, after)).isEqualTo(new Run(0, "", ""));
        assertThat(Run.of("diff", "--ownership", before, before)).isEqualTo(new Run(0, "", ""));
        assertThat(Run.of("diff", "--ownership", before, after, "--ignore", ".data"))
                .isEqualTo(new Run(0, "", ""));
    }

    @Test
    void refusesToCompareOwnersThatItDoesNotKnow() {
        Path live = applied(null, MAP.formatted("a: v"), "helm");

        assertThat(Run.of("diff", "--ownership", live, file(MAP.formatted("a: v")))
                        .failure(2))
                .contains("--show-managed-fields");
        assertThat(Run.of("diff", "--ownership", live, live, "-o", "json-patch").failure(2))
                .contains("transfer");
        assertThat(preview(live, MAP.formatted(""), "ci", "--ownership").failure(2))
                .contains("OLD NEW");
    }

    private Path applied(@Nullable Path live, String config, String manager, String... flags) {
        List<Object> arguments = new ArrayList<>(List.of("apply", "-f", "-", "--field-manager", manager));
        arguments.addAll(live == null ? List.of() : List.of("--live", live));
        arguments.addAll(List.of(flags));
        return file(Run.withInput(config, arguments.toArray()).object().toString());
    }

    private Path file(String text) {
        return new Folder(temp).file(++files + ".yaml", text);
    }

    private static Run preview(Path live, String config, String manager, String... flags) {
        return Run.withInput(
                config,
                Stream.concat(
                                Stream.of("diff", "-f", "-", "--live", live, "--field-manager", manager),
                                Stream.of(flags))
                        .toArray());
    }
}
