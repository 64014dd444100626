package dev.fieldwise.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MergeCommandTest {
    private static final Path CASES = Path.of("src/test/resources/merges");
    private static final Path BASE = CASES.resolve("base.yaml");

    @TempDir
    Path temp;

    static List<Path> cases() throws IOException {
        try (Stream<Path> entries = Files.list(CASES)) {
            return entries.filter(Files::isDirectory).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void givesTheMergedFileOrAConflictHoweverTheFilesAreSaved(Path folder) throws IOException {
        List<UnaryOperator<String>> savings = List.of(
                text -> text,
                text -> text.replace("\n", "\r\n"),
                text -> "\uFEFF" + text,
                String::stripTrailing,
                text -> text + "---\n# nothing but a comment: größer 😀\n");
        for (UnaryOperator<String> saved : savings) {
            Folder files = new Folder(temp.resolve("a folder"));
            Run run = Run.of(
                    "merge",
                    files.file("the base.yml", saved.apply(Files.readString(BASE))),
                    files.file("ours", saved.apply(Files.readString(folder.resolve("ours.yaml")))),
                    files.file("theirs", saved.apply(Files.readString(folder.resolve("theirs.yaml")))));

            if (Files.exists(folder.resolve("merged.yaml"))) {
                assertThat(run).isEqualTo(new Run(0, saved.apply(Files.readString(folder.resolve("merged.yaml"))), ""));
            } else {
                assertThat(run.exitCode()).isEqualTo(3);
                assertThat(run.out()).containsPattern("(?m)^<<<<<<< ours\\R.*\\R=======\\R.*\\R>>>>>>> theirs$");
                assertThat(run.err())
                        .startsWith("conflict: Deployment web: .spec.template.spec.containers[name=\"app\"].");
            }
        }
    }

    @Test
    void mergesTheItemsOfAListAsObjects() {
        String list = """
                {"kind": "List", "items": [
                  {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "a"}, "spec": {"ports": [%s]}}
                ]}
                """;

        Run run = merge(list.formatted(""), list.formatted("{\"port\": 1}"), list.formatted("{\"port\": 2}"));

        assertThat(run.out()).isEqualTo(list.formatted("{\"port\": 1}, {\"port\": 2}"));
    }

    @Test
    void mergesYamlWithNoKindAsFreeForm() {
        Run run = merge(
                "image:\n  tag: 1\nhosts: [a]\n",
                "image:\n  tag: 2\nhosts: [a, b]\n",
                "image:\n  tag: 1\n  pull: x\nhosts: [a, c]\n");

        assertThat(run.out())
                .isEqualTo(
                        "image:\n  tag: 2\n  pull: x\n<<<<<<< ours\nhosts: [a, b]\n=======\nhosts: [a, c]\n>>>>>>> theirs\n");
        assertThat(run.err()).isEqualTo("conflict: the document: .hosts\n");
    }

    @Test
    void followsAnObjectIntoANamespaceButNeverIntoAnotherName() {
        String two =
                "{apiVersion: v1, kind: Namespace, metadata: {name: other}}\n---\napiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: %s\n%s";
        String role = "  annotations: {role: admin}\n";

        assertThat(merge(two.formatted("a", ""), two.formatted("a", "  namespace: prod\n"), two.formatted("a", role))
                        .out())
                .isEqualTo(two.formatted("a", "  namespace: prod\n" + role));
        assertThat(merge(two.formatted("a", ""), two.formatted("b", ""), two.formatted("a", role))
                        .exitCode())
                .isEqualTo(3);
    }

    @Test
    void warnsWhenValidEditsAddUpToAnInvalidObject() {
        String service = "{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {ports: [{name: a, port: 1}%s]}}";

        Run run = merge(
                service.formatted(""),
                service.formatted(", {name: b, port: 2}"),
                service.formatted(", {name: b, port: 3}"));

        assertThat(run.exitCode()).isZero();
        assertThat(run.err()).contains("invalid Service", "another port has this name");
    }

    @Test
    void namesATabOrATemplateWithItsLine() {
        assertThat(merge("a: 1\n", "a: 1\n", "a:\n  b: x\n  {{- with .Values.c }}\n  c: 1\n")
                        .failure(2))
                .contains("theirs:3:3", "Helm");
        assertThat(merge("a: 1\n", "a:\n\tb: 1\n", "a: 1\n").failure(2))
                .contains("ours:2:1: this line is indented with a tab");
        assertThat(merge("a: 1\n", "a: 1\n", "a: 1\nb: {{ .Values.b }}\n").failure(2))
                .contains("theirs:2:", "Helm");
    }

    @Test
    void inPlaceReplacesOursAndKeepsItsPermissions() throws IOException {
        Folder files = new Folder(temp);
        Path ours = Files.setPosixFilePermissions(
                files.file("ours", "a: 2\n"), PosixFilePermissions.fromString("rw-r-----"));

        Run run =
                Run.of("merge", "--in-place", files.file("base", "a: 1\n"), ours, files.file("theirs", "a: 1\nb: 1\n"));

        assertThat(run).isEqualTo(new Run(0, "", ""));
        assertThat(ours).hasContent("a: 2\nb: 1\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(ours)))
                .isEqualTo("rw-r-----");
        assertThat(temp.toFile().list()).containsExactlyInAnyOrder("base", "ours", "theirs");
    }

    @Test
    void servesGitAsTheDriverThatTheReadmeSetsUp() throws Exception {
        Path added = CASES.resolve("env-added-on-both-sides").toAbsolutePath();
        String setUp = Files.readAllLines(Path.of("../README.md")).stream()
                .filter(line -> line.contains("merge.fieldwise.driver") || line.contains("merge=fieldwise"))
                .collect(joining("\n"));

        Run run = new Shell(temp).run("""
                set -e
                git init -q -b main repo && cd repo
                git config user.name test && git config user.email test@example.com
                %s
                save() { cp "$1" web.yaml; printf 'a: {{ .%%s }}\\n\\n\\nb: %%s\\n' $2 $3 > chart.yaml; git add .; git commit -qm edit; }
                save '%s' a 1
                git checkout -qb other && save '%s' a 2
                git checkout -q main && save '%s' z 1
                git merge -q --no-edit other
                """.formatted(
                        setUp, BASE.toAbsolutePath(), added.resolve("theirs.yaml"), added.resolve("ours.yaml")));

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(temp.resolve("repo/web.yaml")).hasSameBinaryContentAs(added.resolve("merged.yaml"));
        assertThat(temp.resolve("repo/chart.yaml")).hasContent("a: {{ .z }}\n\n\nb: 2\n");
        assertThat(run.err()).contains("Helm", "git merge-file");
    }

    private Run merge(String base, String ours, String theirs) {
        Folder files = new Folder(temp);
        return Run.of("merge", files.file("base", base), files.file("ours", ours), files.file("theirs", theirs));
    }
}
