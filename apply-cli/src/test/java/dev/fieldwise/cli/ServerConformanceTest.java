package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.ApplyServerExtension;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.vectors.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** {@code fieldwise conformance --kubeconfig}, against our own server. */
class ServerConformanceTest {
    private final Store store = Store.inMemory();

    @RegisterExtension
    final ApplyServerExtension server =
            new ApplyServerExtension(ApplyServer.builder().store(store));

    @Test
    @NeedsTools
    void passesTheCuratedCases(@TempDir Path temp) throws Exception {
        Run run = new Shell(temp)
                .run(
                        "HOME=$PWD fieldwise conformance --causes --filter '^(?!generated|validation)' --allow-cluster-scoped --kubeconfig "
                                + server.kubeconfig());

        assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
    }

    @Test
    void leavesNothingBehindAndTheClustersScopeAloneUnlessAllowed() {
        List<Store.Entry> before = everything();
        Object[] command = {
            "conformance",
            "--kubeconfig",
            server.kubeconfig(),
            "--filter",
            "dropped-field-is|repeated-item-is|two-way/creates"
        };

        assertThat(Run.of(command).out())
                .containsPattern("total +1 +0 +0 +2")
                .contains("--allow-cluster-scoped", "specified by us");
        assertThat(Run.of(Stream.concat(Stream.of(command), Stream.of("--allow-cluster-scoped"))
                                .toArray())
                        .out())
                .containsPattern("total +2 +0 +0 +1");
        assertThat(everything()).isEqualTo(before);
    }

    @Test
    void recordsTheDocsExampleAndTouchesNothingThatWasThere(@TempDir Path temp) throws IOException {
        String example = Files.readString(Path.of("../docs/conformance.md"))
                .replaceFirst("(?s).*```yaml\n(.*?)```.*", "# a comment\n$1");
        String taken =
                "- {name: taken, steps: [{op: apply, manager: a, input: {apiVersion: v1, kind: Namespace, metadata: {name: kube-node-lease}}}]}\n";
        String service =
                "- {name: allocated, steps: [{op: apply, manager: a, input: {apiVersion: v1, kind: Service, metadata: {name: s}, spec: {ports: [{port: 1}]}}}]}\n";
        Path suite = new Folder(temp).file("case.yaml", example + service + taken);
        List<Store.Entry> before = everything();

        Run run =
                Run.of("conformance", suite, "--kubeconfig", server.kubeconfig(), "--record", "--allow-cluster-scoped");

        assertThat(run.out()).contains("kube-node-lease is on the server already");
        assertThat(everything()).isEqualTo(before);
        assertThat(suite)
                .content()
                .startsWith("# a comment\n")
                .contains("recordedFrom: ")
                .endsWith(taken);
        assertThat(Suite.read(suite).get(0).scenarios().subList(0, 2))
                .allMatch(scenario -> scenario.judge(new BatchEngine("batch")).isEmpty());
    }

    @Test
    void recordsAndComparesCauses(@TempDir Path temp) throws IOException {
        String step =
                "  - {op: apply, manager: a, input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x, labels: {a: '!'}}}%s}\n";
        Path suite = new Folder(temp)
                .file(
                        "case.yaml",
                        "scenarios:\n- name: label\n  steps:\n" + step.formatted("")
                                + step.formatted(", expect: {error: {code: 422}}"));

        Run.of("conformance", suite, "--kubeconfig", server.kubeconfig(), "--record");
        assertThat(recordedCauses(suite)).containsExactly("metadata.labels", "");
        Run.of("conformance", suite, "--kubeconfig", server.kubeconfig(), "--record", "--causes");
        assertThat(recordedCauses(suite)).containsExactly("metadata.labels", "metadata.labels");

        Files.writeString(suite, Files.readString(suite).replace("FieldValueInvalid", "FieldValueRequired"));
        assertThat(Run.of("conformance", suite, "--kubeconfig", server.kubeconfig())
                        .exitCode())
                .isZero();
        assertThat(Run.of("conformance", suite, "--kubeconfig", server.kubeconfig(), "--causes")
                        .out())
                .contains("step 1: expected causes among [metadata.labels: FieldValueRequired]");
    }

    private static Stream<String> recordedCauses(Path suite) throws IOException {
        return Suite.read(suite).get(0).scenarios().get(0).steps().stream()
                .map(step -> step.expected().at("/error/causes/0/field").asText());
    }

    private List<Store.Entry> everything() {
        return store.list("/", "", 100, Store.NONE).entries();
    }
}
