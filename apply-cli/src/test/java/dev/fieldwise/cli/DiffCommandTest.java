package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiffCommandTest {
    private static final String POD = """
            apiVersion: v1
            kind: Pod
            metadata: {name: web}
            spec:
              containers:
              - {name: app, image: a, resources: {limits: {cpu: 1, memory: 1Gi}}}
              - {name: log, image: b}
            """;
    private static final String SECRET = """
            apiVersion: v1
            kind: Secret
            metadata:
              name: login
              annotations:
                kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"password":"hunter1"}}'
            stringData: {password: hunter1}
            """;

    @TempDir
    Path temp;

    @Test
    void spellingLayoutAndServerMetadataAreNoDifference() {
        Folder files = new Folder(temp);
        files.file("old/all.yaml", POD + "---\n" + SECRET);
        files.file("new/a b.yml", "\uFEFF" + SECRET.replace("\n", "\r\n"));
        files.file("new/z/pod.json", """
                {"kind": "Pod", "apiVersion": "v1", "spec": {"containers": [
                  {"image": "a", "name": "app", "resources": {"limits": {"cpu": "1000m", "memory": 1073741824}}},
                  {"name": "log", "image": "b"}]},
                 "metadata": {"name": "web", "uid": "1", "resourceVersion": "2", "generation": 3, "managedFields": []}}""");

        assertThat(Run.of("diff", temp.resolve("old"), temp.resolve("new"))).isEqualTo(new Run(0, "", ""));
    }

    @Test
    void namesItemsByKeyAndAReorderInOneLine() {
        String changed = POD.replaceFirst("(  - .*\n)(  - .*\n)", "$2$1").replace("image: a", "image: '2'");

        assertThat(diff(POD, changed)).isEqualTo(new Run(1, """
                Pod default/web (modified)
                  ~ .spec.containers: reordered to [name="log"], [name="app"]
                  ~ .spec.containers[name="app"].image: a → "2"
                """, ""));
    }

    @Test
    void givesAMultiLineStringALineDiff() {
        assertThat(diff("text: |\n  a\n  b\n  c\n  d\n", "text: |\n  a\n  b\n  c\n  e\n")
                        .out())
                .isEqualTo("""
                the document (modified)
                  ~ .text:
                        b
                        c
                  -     d
                  +     e
                """);
        assertThat(diff("text: |\n  a\n  b\n", "text: |-\n  a\n  b\n").out())
                .contains("+     \\ no line break at the end");
    }

    @Test
    void showsNoDeletionInALongTextThatOnlyGrew() {
        String version = IntStream.range(0, 5000)
                .mapToObj(line -> "  field" + line + "\n")
                .collect(joining());

        Run run = diff("text: |\n  a\n" + version + "  z\n", "text: |\n  b\n" + version + version + "  y\n");

        assertThat(run.out().lines().filter(line -> line.startsWith("  -"))).containsExactly("  -     a", "  -     z");
        assertThat(run.out().lines().filter(line -> line.startsWith("  +"))).hasSize(5002);
    }

    @Test
    void listsObjectsThatCameAndWent() throws IOException {
        JsonNode report =
                new ObjectMapper().readTree(diff(POD, SECRET, "-o", "json").out());

        assertThat(report.path("objects"))
                .extracting(object -> object.path("name").asText() + " "
                        + object.path("status").asText())
                .containsExactly("login added", "web removed");
    }

    @Test
    void ignoresPathsEvenWhenTheirParentsComeOrGo() {
        String changed = POD.replace("{name: web}", "{name: web, labels: {a.b/c: x}}")
                .replace("  - {name: log, image: b}\n", "");
        String[] ignoring = {"--ignore", ".metadata.labels[\"a.b/c\"]", "--ignore", "spec.containers[name=\"log\"]"};

        assertThat(diff(POD, changed, ignoring)).isEqualTo(new Run(0, "", ""));
        assertThat(diff(changed, POD, ignoring)).isEqualTo(new Run(0, "", ""));
        assertThat(diff(POD, changed, "--ignore", ".spec.containers[name=\"log\"].image")
                        .out())
                .contains("- .spec.containers[name=\"log\"]");
        assertThat(diff(POD, POD, "--ignore", "a[").failure(2)).contains("--ignore");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "markdown"})
    void hidesSecretsUnlessAsked(String format) {
        String changed = SECRET.replace("hunter1", "hunter2");

        for (Run run : List.of(
                diff(SECRET, changed, "-o", format), diff("", changed, "-o", format), diff(SECRET, "", "-o", format))) {
            assertThat(run.exitCode()).isEqualTo(1);
            assertThat(run.out() + run.err()).contains("login").doesNotContain("hunter");
        }
        assertThat(diff(SECRET, changed, "-o", format, "--show-secrets").out()).contains("hunter2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{kind: Secret, stringdata: {a: %s}}",
                "{kind: Secret, metadata: {stringData: {a: %s}}}",
                "{kind: Template, objects: [{kind: Secret, metadata: {}, data: {a: %s}}]}",
                "{kind: Job, secret: {kind: Secret, metadata: {}, data: {a: %s}}}"
            })
    void hidesSecretsThatAreMisspeltMisplacedOrNested(String manifest) {
        assertThat(diff(manifest.formatted("hunter1"), manifest.formatted("hunter2"))
                        .out())
                .contains("(hidden)")
                .doesNotContain("hunter");
    }

    @Test
    void ignoresAFieldOfEveryItemAndWarnsOfAPathThatNamesNothing() {
        String changed = POD.replace("image: ", "image: new-");

        assertThat(diff(POD, changed, "--ignore", ".spec.containers[*].image")).isEqualTo(new Run(0, "", ""));
        assertThat(diff(POD, changed, "--ignore", ".spec.containers.image").err())
                .contains("names nothing", "[*]");
    }

    @Test
    void refusesOnlyAPatchThatWouldShowASecret() {
        String changed = SECRET.replace("hunter1", "hunter2");

        assertThat(diff(SECRET, changed, "-o", "json-patch").failure(2))
                .contains("--show-secrets")
                .doesNotContain("hunter");
        assertThat(diff(SECRET, changed, "-o", "json-patch", "--show-secrets").out())
                .contains("hunter2");
        assertThat(diff(SECRET, SECRET + "type: Custom\n", "-o", "json-patch").out())
                .contains("Custom");
    }

    @Test
    void valuesStayTextInMarkdownAndOnATerminal() {
        Run run = diff("a: x\n", "a: \"```\\n<b>@all\\e[2J\\n\"\n", "-o", "markdown");

        assertThat(run.out()).isEqualTo("""
                | objects | count |
                | --- | --: |
                | modified | 1 |

                By the rules of Kubernetes 1.34.

                ### Objects

                <details><summary><code>the document</code> (modified)</summary>

                ````diff
                ~ .a:
                -     x
                +     ```
                +     <b>@all\\u001b[2J
                ````

                </details>
                """);
    }

    @Test
    void coloursOnlyForATerminal() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Console terminal = new Console(InputStream.nullInputStream(), out, out, new Terminal(true, false));
        Folder files = new Folder(temp);

        Main.run(
                terminal,
                "diff",
                files.file("a", "a: 1").toString(),
                files.file("b", "b: 1").toString());

        assertThat(out.toString(UTF_8)).contains("\033[31m  - .a: 1\033[0m", "\033[32m  + .b: 1\033[0m");
    }

    @Test
    void takesTheFlagsOfOnlyOneForm() {
        assertThat(diff(POD, POD, "--mode", "two-way").failure(2)).contains("--mode", "OLD NEW");
        assertThat(Run.of("diff", "-f", "a.yaml").failure(2)).contains("--live");
    }

    private Run diff(String before, String after, String... flags) {
        Folder files = new Folder(temp);
        return Run.of(Stream.concat(
                        Stream.of("diff", files.file("old.yaml", before), files.file("new.yaml", after)),
                        Stream.of(flags))
                .toArray());
    }
}
