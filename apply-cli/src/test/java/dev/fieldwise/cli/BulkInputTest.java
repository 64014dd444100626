package dev.fieldwise.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Many files, and lists so long that a search of one for each of its items would take many minutes. */
class BulkInputTest {
    private static final int ITEMS = 15_000;

    @TempDir
    Path temp;

    @Test
    void reportsOnManyFilesInTheirOrder() {
        Folder files = new Folder(temp);
        List<String> expected = new ArrayList<>();
        for (int number = 100; number < 300; number++) {
            // The first files take the longest.
            String padding = "# comment\n".repeat(number < 104 ? 50_000 : 0);
            Path file = files.file(
                    "a/" + number + ".yaml",
                    "kind: A\nkind: B\n" + padding + (number % 50 == 0 ? "b: *c\n" : "spec: 1\n"));
            expected.add(file.toString());
        }
        List<String> errors = Stream.of("100.yaml:50003", "150.yaml:3", "200.yaml:3", "250.yaml:3")
                .map(place -> "error: " + temp.resolve("a").resolve(place) + ":4")
                .toList();

        String messages = Run.of("diff", temp.resolve("a"), temp.resolve("a")).failure(2);
        JsonNode report = JsonText.parse(
                Run.of("validate", "-o", "json", temp.resolve("a")).out());

        assertThat(messages.lines().skip(expected.size()).map(line -> line.replaceFirst(": this .*", "")))
                .isEqualTo(errors);
        assertThat(messages.lines().limit(expected.size()).map(line -> line.replaceAll("^warning: |:2:1.*", "")))
                .isEqualTo(expected);
        assertThat(report.path("warnings").findValuesAsText("file")).isEqualTo(expected);
    }

    @Test
    void placesEveryConflictOfALongList() {
        Path live = new Folder(temp)
                .file(
                        "live.json",
                        Run.of("apply", "-f", pod("a", "V", "old"), "--field-manager", "other", "-o", "json")
                                .out());

        Run run = Run.of("apply", "-f", pod("b", "V", "new"), "--live", live);

        assertThat(run.err()
                        .lines()
                        .filter(line -> line.startsWith("conflict: "))
                        .count())
                .isEqualTo(ITEMS);
        assertThat(run.err()).contains("b.yaml:" + (ITEMS + 8) + ":22: Pod default/p: ");
    }

    @Test
    void ignoresEveryItemOfALongList() {
        Run run = Run.of("diff", pod("a", "V", "x"), pod("b", "W", "x"), "--ignore", ".spec.containers[*].env[*]");

        assertThat(run).isEqualTo(new Run(0, "", ""));
    }

    @Test
    void ignoresAllTheItemsThatAnAtomicListGained() {
        Folder files = new Folder(temp);

        Run run = Run.of(
                "diff",
                files.file("a.yaml", "args: [a]"),
                files.file("b.yaml", "args: [b, c, d, e]"),
                "--ignore",
                ".args[*]");

        assertThat(run).isEqualTo(new Run(0, "", ""));
    }

    private Path pod(String file, String prefix, String value) {
        return new Folder(temp)
                .file(
                        file + ".yaml",
                        """
                apiVersion: v1
                kind: Pod
                metadata: {name: p}
                spec:
                  containers:
                  - name: c
                    image: i
                    env:
                """
                                + IntStream.range(0, ITEMS)
                                        .mapToObj(number ->
                                                "    - {name: " + prefix + number + ", value: " + value + "}\n")
                                        .collect(joining()));
    }
}
