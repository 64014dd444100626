package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.ApplyServerExtension;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.vectors.Suite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** {@code fieldwise conformance --kubeconfig}, against our own server. */
class ServerConformanceTest {
    private static final Path CORPUS = Path.of("../test-vectors/corpus").toAbsolutePath();
    private static final String PLAY =
            "conformance --causes --wording --allow-cluster-scoped --cache-delay 0 --kubeconfig";

    private final Store store = Store.inMemory();

    @RegisterExtension
    final ApplyServerExtension server =
            new ApplyServerExtension(ApplyServer.builder().store(store));

    /** The runner waits a second for each step, and scenarios that differ on a CRD take turns. So each topic has a server. */
    @Test
    @NeedsTools
    void passesTheCuratedCases(@TempDir Path temp) throws Exception {
        List<Callable<Run>> runs = new ArrayList<>();
        // Only a process of its own can be given a PATH with kubectl.
        runs.add(() -> new Shell(temp)
                .run("HOME=$PWD fieldwise %s %s '%s'/{associative-lists,client-side}"
                        .formatted(PLAY, server.kubeconfig(), CORPUS)));
        String notPlayed = "associative-lists|client-side|crds|rule-costs|generated|validation|three-way|two-way";
        try (Stream<Path> topics = Files.list(CORPUS)) {
            topics.filter(topic -> !topic.getFileName().toString().matches(notPlayed))
                    .flatMap(ServerConformanceTest::partsOf)
                    .forEach(part -> runs.add(() -> playOnNewServer(part, temp)));
        }

        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            assertThat(threads.invokeAll(runs))
                    .allSatisfy(each -> assertThat(each.get().exitCode())
                            .as(each.get().out() + each.get().err())
                            .isZero());
        } finally {
            threads.shutdownNow();
        }
    }

    /** Scenarios that store a policy or a class take turns too, so each such file has a server. */
    private static Stream<Path> partsOf(Path topic) {
        try {
            List<Suite> suites = Suite.read(topic);
            boolean takeTurns = suites.stream()
                    .flatMap(suite -> suite.content().findValues("cluster").stream())
                    .flatMap(others -> others.findValuesAsText("kind").stream())
                    .anyMatch(kind -> kind.matches(".*(Policy|Class)"));
            return takeTurns ? suites.stream().map(Suite::file) : Stream.of(topic);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Run playOnNewServer(Path topic, Path temp) throws IOException {
        boolean mutates = topic.toString().contains("mutating-policies");
        try (ApplyServer own = ApplyServer.builder()
                .plainHttp()
                .hooks(handler ->
                        handler.featureGate("MutatingAdmissionPolicy", mutates).serviceRange("10.96.0.0/16"))
                .start()) {
            Path kubeconfig = Files.writeString(Files.createTempFile(temp, "server", ".conf"), own.kubeconfig());
            return Run.of(Stream.concat(Stream.of(PLAY.split(" ")), Stream.of(kubeconfig, topic))
                    .toArray());
        }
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
        String example = Files.readString(Path.of("../docs/suite-format.md"))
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
    void storesOtherObjectsAndRecordsWarnings(@TempDir Path temp) throws IOException {
        Path suite = new Folder(temp).file("case.yaml", """
                scenarios:
                - name: own
                  steps:
                  - op: create
                    manager: a
                    cluster:
                    - {apiVersion: v1, kind: Namespace, metadata: {name: default, labels: {resource.kubernetes.io/admin-access: 'true'}}}
                    input:
                      apiVersion: resource.k8s.io/v1
                      kind: ResourceClaim
                      metadata: {name: c}
                      spec: {typo: 1, devices: {requests: [{name: r, exactly: {deviceClassName: d, adminAccess: true}}]}}
                - name: shared
                  steps:
                  - op: apply
                    manager: a
                    cluster: [{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1}]
                    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}}
                """);
        List<Store.Entry> before = everything();

        assertThat(Run.of("conformance", suite, "--kubeconfig", server.kubeconfig(), "--record", "--cache-delay=0")
                        .out())
                .containsPattern("total +1 +0 +0 +1");
        Run.of(
                "conformance",
                suite,
                "--kubeconfig",
                server.kubeconfig(),
                "--record",
                "--cache-delay=0",
                "--allow-cluster-scoped");

        assertThat(everything()).isEqualTo(before);
        assertThat(Suite.read(suite).get(0).scenarios())
                .extracting(scenario ->
                        scenario.steps().get(0).expected().path("warnings").toString())
                .satisfiesExactly(
                        own -> assertThat(own).contains("typo"),
                        shared -> assertThat(shared).isEqualTo("[]"));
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

    @Test
    void namesTheReleaseOfANewRecordingAndNeverMixesTwo(@TempDir Path temp) throws IOException {
        String scenario =
                "- {name: %s, steps: [{op: apply, manager: a, input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}}%s}]}\n";
        String unrecorded = "recordedFrom: kube-apiserver v1.33.4\nscenarios:\n" + scenario.formatted("new", "");
        String disputed = unrecorded + scenario.formatted("old", ", expect: {error: {code: 422}}");
        Path again = new Folder(temp).file("again.yaml", unrecorded);
        Path mixed = new Folder(temp).file("mixed.yaml", disputed);

        Run run = Run.of("conformance", again, mixed, "--kubeconfig", server.kubeconfig(), "--record");

        assertThat(Suite.read(again)
                        .get(0)
                        .scenarios()
                        .get(0)
                        .steps()
                        .get(0)
                        .request()
                        .path("kubernetesVersion")
                        .asText())
                .isEqualTo("1.34");
        assertThat(mixed).hasContent(disputed);
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("mixed.yaml: nothing is recorded");
        assertThat(run.out()).containsOnlyOnce("the server is Kubernetes 1.34, but 3 scenarios came from 1.33");
        assertThat(Run.of("conformance", again, "--kubeconfig", server.kubeconfig())
                        .out())
                .doesNotContain("the server is");
    }

    private static Stream<String> recordedCauses(Path suite) throws IOException {
        return Suite.read(suite).get(0).scenarios().get(0).steps().stream()
                .map(step -> step.expected().at("/error/causes/0/field").asText());
    }

    private List<Store.Entry> everything() {
        return store.list("/", "", 100, Store.NONE).entries();
    }
}
