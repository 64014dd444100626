package dev.fieldwise.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code merge --in-place}, alone and under the real git. */
class MergeDriverTest {
    private static final String BASE = "a: 1\nb: 1\nc: 1\n";
    private static final String OURS = "a: 2\nb: 1\nc: 1\n";
    private static final String THEIRS = "a: 1\nb: 1\nc: 2\n";
    private static final String BOTH = "a: 2\nb: 1\nc: 2\n";
    private static final String RELEASED_DRIVER =
            "git config merge.fieldwise.driver 'fieldwise merge --in-place --path %P %O %A %B'";

    @TempDir
    Path temp;

    @Test
    void replacesOursAndKeepsItsPermissions() throws IOException {
        Folder files = new Folder(temp);
        Path ours =
                Files.setPosixFilePermissions(files.file("ours", OURS), PosixFilePermissions.fromString("rw-r-----"));

        Run run = Run.of("merge", "--in-place", files.file("base", BASE), ours, files.file("theirs", THEIRS));

        assertThat(run).isEqualTo(new Run(0, "", ""));
        assertThat(ours).hasContent(BOTH);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(ours)))
                .isEqualTo("rw-r-----");
        assertThat(temp.toFile().list()).containsExactlyInAnyOrder("base", "ours", "theirs");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "merge --in-place --schema nowhere/ @base @ours @theirs",
                "merge --in-place --schema @other @base @ours @theirs",
                "merge --in-place --verbose @base @ours @theirs",
                "--verbose merge --in-place @base @ours @theirs",
                "merge --in-place --schemas crds/ @base @ours @theirs",
                "merge --in-place --pth @other @base @ours @theirs",
                "merge @base @ours @theirs --in-place --pth @other",
                "merge --in-place --marker-size many @base @ours @theirs",
                "merge --in-place --marker-size 0 @base @ours @theirs",
                "merge --in-place --ours --theirs @base @ours @theirs",
                "merge --in-place @base @ours @theirs --schema"
            })
    void everyFailureLeavesAMergeOfTheLinesForGitAndElseOursUntouched(String byHand) {
        Folder files = new Folder(temp);
        Map.of("base", BASE, "ours", OURS, "theirs", THEIRS, "other", "x: 1\n").forEach(files::file);

        Function<String, Run> command = words -> Run.of(Stream.of(words.split(" "))
                .map(word -> word.replace("@", temp + "/"))
                .toArray());

        assertThat(command.apply(byHand).failure(2)).doesNotContain("now holds");
        assertThat(temp.resolve("ours")).hasContent(OURS);

        Run run = command.apply(byHand.replace("--in-place", "--in-place --path=f"));

        assertThat(run.failure(2)).contains("error: ", "now holds a merge of the lines");
        assertThat(temp.resolve("ours")).hasContent(BOTH);
        assertThat(temp.resolve("base")).hasContent(BASE);
        assertThat(temp.resolve("other")).hasContent("x: 1\n");
    }

    @Test
    void withNoBaseItLeavesBothSidesBetweenMarkers() {
        Folder files = new Folder(temp);

        Run.of(
                        "merge",
                        "--in-place",
                        "--path=f",
                        temp.resolve("gone"),
                        files.file("ours", OURS),
                        files.file("theirs", THEIRS))
                .failure(2);

        assertThat(temp.resolve("ours"))
                .hasContent("<<<<<<< ours\n" + OURS + "\n=======\n" + THEIRS + "\n>>>>>>> theirs\n");
    }

    @Test
    void runningOutOfMemoryLeavesAMergeOfTheLines() throws Exception {
        Folder files = new Folder(temp);
        String items = "list:\n" + "- {a: 1}\n".repeat(150_000);
        Map.of("base", BASE, "ours", OURS, "theirs", THEIRS).forEach((name, text) -> files.file(name, text + items));

        Run run = new Shell(temp).run("JAVA_TOOL_OPTIONS=-Xmx32m fieldwise merge --in-place --path=f base ours theirs");

        assertThat(run.failure(2)).contains("MiB of memory");
        assertThat(Files.mismatch(temp.resolve("ours"), files.file("both", BOTH + items)))
                .isEqualTo(-1);
    }

    @Test
    void servesGitAsTheReadmeSetsItUp() throws Exception {
        Run run = mergeBranches(
                setUp(),
                Map.of(
                        "-h.yaml", new Sides<>("a: 1\n", "a: 2\n", "a: 1\nb: 1\n"),
                        "chart.yaml",
                                new Sides<>(
                                        "a: {{ .a }}\n\n\nb: 1\n",
                                        "a: {{ .z }}\n\n\nb: 1\n",
                                        "a: {{ .a }}\n\n\nb: 2\n")));

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(temp.resolve("repo/-h.yaml")).hasContent("a: 2\nb: 1\n");
        assertThat(temp.resolve("repo/chart.yaml")).hasContent("a: {{ .z }}\n\n\nb: 2\n");
        assertThat(run.err()).contains("Helm", "line by line");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", RELEASED_DRIVER})
    void followsGitsSettingsForMarkers(String otherDriver) throws Exception {
        Run run = mergeBranches(
                setUp() + "\n" + otherDriver + """

                git config merge.conflictStyle diff3
                echo '*.yaml conflict-marker-size=3' >> .gitattributes
                """,
                Map.of("a.yaml", new Sides<>("a: 1\nb: 1\n", "a: 2\nb: 1\n", "a: 3\nb: 3\n")));

        assertThat(run.exitCode()).isOne();
        assertThat(temp.resolve("repo/a.yaml"))
                .content()
                .matches("<<< (ours|HEAD)\na: 2\n\\|\\|\\| \\w+\na: 1\n===\na: 3\n>>> (theirs|other)\nb: 3\n");
    }

    @Test
    void aGlobThatExpandsToManySchemasCostsNoEdit() throws Exception {
        Run run = mergeBranches(
                setUp() + "\ngit config merge.fieldwise.driver 'fieldwise merge --in-place --schema *.yaml %O %A %B'",
                Map.of("a.yaml", new Sides<>(BASE, OURS, THEIRS), "b.yaml", Sides.all("x: 1\n")));

        assertThat(run.exitCode()).isOne();
        assertThat(temp.resolve("repo/a.yaml")).hasContent(BOTH);
    }

    @ParameterizedTest
    @CsvSource({"base, --path=f, 3", "base, --marker-size=7, 3", "base, --path=f --verbose, 2", "gone, --path=f, 2"})
    void writesNoMarkersIntoABinaryFile(String base, String flags, int code) {
        Folder files = new Folder(temp);
        Map.of("base", "\0a\n", "ours", "\0b\n", "theirs", "\0c\n").forEach(files::file);

        Run run = Run.of(Stream.concat(
                        Stream.of(("merge --in-place " + flags).split(" ")),
                        Stream.of(base, "ours", "theirs").map(temp::resolve))
                .toArray());

        assertThat(run.failure(code)).contains("binary");
        assertThat(temp.resolve("ours")).hasContent("\0b\n");
    }

    /** Each branch has merged the other's first commit, and settled its conflicts. */
    @Test
    void mergesCrissCrossAndConflictsOnlyWhereTheBranchesSettledDifferently() throws Exception {
        Run run = new Shell(temp).run("""
                git init -q -b main repo && cd repo
                git config user.name test && git config user.email test@example.com
                save() {
                  printf 'a: %%s\\nb: %%s\\nc: %%s\\n' $1 $2 $3 >alike.yaml && printf '\\0%%s' $4 >binary.yaml
                  git add . && git commit -qm edit
                }
                save 0 0 0 0
                git checkout -qb other && save 2 0 0 2 && git tag first
                git checkout -q main && save 1 0 0 1
                git checkout -q other && git merge -q -s ours --no-commit main && save 1 0 1 2
                git checkout -q main && git merge -q -s ours --no-commit first && save 1 1 0 1
                %s
                git merge -q --no-edit other >/dev/null
                git diff --name-only --diff-filter=U
                """.formatted(setUp()));

        assertThat(run.out()).as(run.err()).isEqualTo("binary.yaml\n");
        assertThat(temp.resolve("repo/alike.yaml")).hasContent("a: 1\nb: 1\nc: 1\n");
        assertThat(temp.resolve("repo/binary.yaml")).hasContent("\0" + "1");
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 0", "2, 2, 0", "3, 3, 0", "1, 2, 3", "2, 1, 3", "1, 3, 3"})
    void aConflictInTheBaseCountsOnlyIfTheSidesDiffer(int ours, int theirs, int code) {
        Folder files = new Folder(temp);
        String base = "<<<<<<<<< x;a: 1;||||||||| y;%s=========;a: 2;>>>>>>>>> z;b: 0;"
                .formatted("<<<<<<<<<<< x;a: 8;===========;a: 9;>>>>>>>>>>> z;")
                .replace(';', '\n');

        Run run = Run.of(
                "merge",
                files.file("base", base),
                files.file("ours", "a: %d\nb: 0\n".formatted(ours)),
                files.file("theirs", "a: %d\nb: 1\n".formatted(theirs)));

        assertThat(run.exitCode()).isEqualTo(code);
        assertThat(run.out()).contains("a: " + ours, "a: " + theirs, "b: 1").doesNotContain("a: 8");
    }

    private static String setUp() throws IOException {
        return Files.readAllLines(Path.of("../docs/guides/merge-driver.md")).stream()
                .filter(line -> line.contains("merge.fieldwise.driver") || line.contains("merge=fieldwise"))
                .collect(joining("\n"));
    }

    private Run mergeBranches(String setUp, Map<String, Sides<String>> files) throws IOException, InterruptedException {
        for (Side side : Side.values()) {
            files.forEach((name, texts) -> new Folder(temp.resolve(side.name())).file(name, texts.get(side)));
        }
        return new Shell(temp).run("""
                set -e
                git init -q -b main repo && cd repo
                git config user.name test && git config user.email test@example.com
                %s
                save() { cp ../$1/* .; git add .; git commit -qm edit; }
                save BASE
                git checkout -qb other && save THEIRS
                git checkout -q main && save OURS
                git merge -q --no-edit other
                """.formatted(setUp));
    }
}
