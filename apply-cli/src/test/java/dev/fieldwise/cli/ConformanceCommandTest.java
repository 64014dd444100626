package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonText;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class ConformanceCommandTest {
    private static final String REFUSES_ALL = "while read -r line; do echo '{\"error\": {\"code\": 400}}'; done";

    @TempDir
    Path temp;

    private Path suite;

    @BeforeEach
    void writeThreeScenarios() {
        String scenario =
                "- {name: %s, steps: [{op: apply, manager: m, input: {apiVersion: v1, kind: K, metadata: {name: %<s}}, expect: {error: {code: %d}}}]}\n";
        suite = new Folder(temp)
                .file(
                        "my.yaml",
                        "scenarios:\n" + scenario.formatted("a", 400) + scenario.formatted("b<", 422)
                                + scenario.formatted("c", 400));
    }

    @Test
    void ourOwnCommandPassesTheBundledCorpus() throws Exception {
        Run run = new Shell(temp).run("fieldwise conformance --causes --filter '^(sets|two-way)/' -- fieldwise batch");

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(run.out()).containsPattern("\nsets +[1-9]\\d* +0 +0 +0\ntwo-way ");
    }

    @Test
    void comparesCausesAndCountsStepsOnlyWhenAsked() {
        String step =
                "  - {op: apply, manager: m, input: {apiVersion: v1, kind: K, metadata: {name: x}}, expect: %s}\n";
        suite = new Folder(temp)
                .file(
                        "causes.yaml",
                        "scenarios:\n- name: a\n  steps:\n"
                                + step.formatted("{error: {code: 422, causes: [{field: spec, reason: R}]}}")
                                + step.formatted("{error: {code: 422}}")
                                + step.formatted("{object: {}}"));
        String namesNone = REFUSES_ALL.replace("400", "422");

        assertThat(play(namesNone).out()).contains("step 3: expected object").doesNotContain("steps that");
        assertThat(play(namesNone, "--causes").out())
                .contains(
                        "step 1: expected causes among [spec: R], got []",
                        "accepted: 0 of 1 right, 1 wrongly refused, 0 with another object",
                        "refused: 1 of 2 right, 0 wrongly accepted, 1 with another code or other causes");
    }

    @Test
    void reportsEachFailureAndATable() throws Exception {
        Path report = temp.resolve("report.xml");

        assertThat(play(REFUSES_ALL, "--junit-xml", report)).isEqualTo(new Run(1, """
                FAILED my/b<: step 1: at error code: expected 422, got 400

                topic  passed  failed  expected failures  skipped
                my          2       1                  0        0
                total       2       1                  0        0
                """, ""));
        Element xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getDocumentElement();
        assertThat(xml.getAttribute("tests")).isEqualTo("3");
        assertThat(((Element) xml.getElementsByTagName("failure").item(0).getParentNode()).getAttribute("name"))
                .isEqualTo("b<");
    }

    @Test
    void anExpectedFailureMustStillFail() {
        Folder files = new Folder(temp);

        assertThat(play(REFUSES_ALL, "--expected-failures", files.file("known", "\uFEFF# why\r\nmy/b<\r\n"))
                        .exitCode())
                .isZero();
        Run stale = play(REFUSES_ALL, "--expected-failures", files.file("known", "my/a\nmy/b<\nmy/gone\n"));
        assertThat(stale.out()).startsWith("FAILED my/a: it passes");
        assertThat(stale.err()).contains("there is no scenario my/gone");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sleep 600       | gave no answer within 2 s
            exit 7          | exited with code 7
            echo oops       | no answer in JSON: oops
            echo {}         | no answer in JSON: {}
            cat /dev/zero   | no answer in JSON: \\u0000
            """)
    void aBreakdownFailsItsScenarioAndNoOther(String breakdown, String message) {
        Run run = play(
                REFUSES_ALL.replace("do ", "do case $line in *'b<'*) " + breakdown + ";; esac; "),
                "--timeout",
                breakdown.startsWith("sleep") ? "2" : "60");

        assertThat(run.out())
                .startsWith("FAILED my/b<: step 1: the command ")
                .contains(message)
                .containsPattern("total +2 +1 ");
    }

    @Test
    void givesUpOnACommandThatNeverAnswers() {
        Path all = new Folder(temp).file("known", "my/a\nmy/b<\nmy/c\n");
        Run run = Run.of("conformance", suite, suite, "--expected-failures", all, "--", "false");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains("FAILED 3 scenarios: not played, after 3 breakdowns");
    }

    @Test
    void refusesWhatWouldTestNothing() {
        assertThat(Run.of("conformance").failure(2)).contains("--kubeconfig");
        assertThat(play("cat", "--filter", "nothing").failure(2)).contains("no scenario matches");
        assertThat(Run.of("conformance", suite, "--", temp.resolve("missing")).failure(2))
                .contains("Cannot run program");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{apiVersion: v1, kind: Config}",
                "token: [hunter2",
                "{current-context: a, contexts: [{name: a, context: {cluster: gone}}]}"
            })
    void refusesAKubeconfigThatNamesNoServer(String content) {
        assertThat(Run.of("conformance", "--kubeconfig", new Folder(temp).file("config", content))
                        .failure(2))
                .contains("current context names a server")
                .doesNotContain("hunter2");
    }

    @Test
    void refusesAKubeconfigWhoseKeyCannotBeRead() {
        String content = """
                current-context: a
                contexts: [{name: a, context: {cluster: a, user: a}}]
                clusters: [{name: a, cluster: {server: 'https://fieldwise.invalid'}}]
                users: [{name: a, user: {client-certificate-data: aHVudGVyMg==, client-key-data: aHVudGVyMg==}}]
                """;

        assertThat(Run.of("conformance", "--kubeconfig", new Folder(temp).file("config", content))
                        .failure(2))
                .contains("a certificate or key cannot be read");
    }

    private Run play(String script, Object... flags) {
        return Run.of(Stream.of(Stream.of("conformance", suite), Stream.of(flags), Stream.of("--", "sh", "-c", script))
                .flatMap(words -> words)
                .toArray());
    }

    @Test
    void whatIsUnsupportedIsCountedApart() {
        Run run = play(
                "while read -r line; do case $line in *'b<'*) echo '{\"unsupported\": \"not yet\"}';; *) echo '{\"error\": {\"code\": 400}}';; esac; done");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("unsupported in 1 scenario: not yet").containsPattern("total +2 +0 +0 +0 +1");
    }

    @Test
    void aScenarioThatPassedMayNotBecomeUnsupported() {
        String declines =
                "while read -r line; do case $line in *'b<'*) echo '{\"unsupported\": \"not yet\"}';; *) echo '{\"error\": {\"code\": 400}}';; esac; done";
        Path known = new Folder(temp).file("known.txt", "");

        Run unlisted = play(declines, "--expected-failures", known);
        assertThat(unlisted.exitCode()).isEqualTo(1);
        assertThat(unlisted.out())
                .contains("FAILED my/b<: it is not among the expected failures, but is unsupported: not yet");

        Run listed = play(declines, "--expected-failures", known, "--write-expected-failures");
        assertThat(listed.exitCode()).isZero();
        assertThat(listed.out()).containsPattern("total +2 +0 +0 +0 +1");
        assertThat(known).hasContent("my/b<\n");
    }

    @Test
    void showsTheRequestOfAFailedStep() {
        assertThat(play(REFUSES_ALL, "--show-requests").out())
                .containsSubsequence(
                        "FAILED my/b<",
                        "  request:  {",
                        "\"name\":\"b<\"",
                        "  expected: {\"error\":{\"code\":422}}",
                        "  answer:   {\"error\":{\"code\":400}}");
    }

    @Test
    void writesTheExpectedFailures() {
        Path known = new Folder(temp).file("known.txt", "# ours\nmy/a\nother/unplayed\n");

        assertThat(play(REFUSES_ALL, "--expected-failures", known, "--write-expected-failures")
                        .exitCode())
                .isZero();
        assertThat(known).hasContent("# ours\nother/unplayed\nmy/b<\n");
    }

    @Test
    void exportsALevelWithWholeRequests() {
        List<JsonNode> lines = Run.of("conformance", "--level", "merge", "--export")
                .out()
                .lines()
                .map(JsonText::parse)
                .toList();

        assertThat(lines)
                .hasSizeGreaterThan(200)
                .allMatch(line -> line.path("level").asText().equals("merge")
                        && line.at("/steps/0/request").has("crd"));
    }
}
