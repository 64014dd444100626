package dev.fieldwise.cli.internal.diff;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.cli.internal.apply.Refusal;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.Terminal;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.yaml.Position;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportsTest {
    private static final Owner OPS = new Owner("ops", Owner.Operation.APPLY, "v1", "");

    @Test
    void twoThousandChangedObjectsLeaveRoomForEveryConflictAndRefusal() {
        List<ObjectDiff> diffs = new ArrayList<>();
        IntStream.range(0, 2000).forEach(index -> diffs.add(modified("map-" + index, "value " + index)));
        IntStream.range(0, 300).forEach(index -> diffs.add(conflicted("contested-" + index, 1)));
        IntStream.range(0, 300).forEach(index -> diffs.add(refused("bad-" + index)));

        String report = markdown(diffs, 65_536);

        assertThat(report).startsWith("""
                | objects | count |
                | --- | --: |
                | with conflicts | 300 |
                | refused | 300 |
                | modified | 2000 |

                ### Conflicts
                """);
        assertThat(report).containsSubsequence("### Refusals", "### Objects", "<details>", "cut to fit 65536");
        assertThat(count(report, "(?m)^- `ConfigMap contested-")).isEqualTo(300);
        assertThat(count(report, "(?m)^- `ConfigMap bad-")).isEqualTo(300);
        assertThat(objectsAccountedFor(report)).isEqualTo(2300);
    }

    @Test
    void countsTheConflictsThatItCannotNameAndNamesOneOfEachObjectFirst() {
        String report = markdown(List.of(conflicted("many", 2000), conflicted("one", 1), refused("bad")), 65_536);

        assertThat(report).contains("- `ConfigMap one`", "- `ConfigMap bad`");
        assertThat(count(report, ", owned by ") + sum(report, "(\\d+) more conflicts?"))
                .isEqualTo(2001);
    }

    @Test
    void aGiantObjectTakesOnlyWhatTheOthersLeave() {
        String report =
                markdown(List.of(modified("giant", "line\n".repeat(20_000)), modified("small", "fresh")), 65_536);

        assertThat(report).contains("more lines left out", "old → fresh").hasSizeGreaterThan(65_000);
    }

    @Test
    void whatEveryObjectHasGivesWayToWhatOnlyOneHas() {
        List<ObjectDiff> diffs = new ArrayList<>();
        IntStream.range(0, 100).forEach(index -> diffs.add(modified("map-" + index, "chart-2")));
        diffs.add(modified("last", "rare"));

        assertThat(markdown(diffs, 2000)).contains("old → rare");
    }

    @Test
    void anyReportFitsAnySizeAndAccountsForEveryObject() {
        Random random = new Random(1);
        List<String> pieces = List.of("a", "`", "😀", "<", "\u001b", "é\n");
        for (int round = 0; round < 60; round++) {
            List<ObjectDiff> diffs = new ArrayList<>();
            for (int left = 1 + random.nextInt(30); left > 0; left--) {
                String name = pieces.get(random.nextInt(pieces.size())).repeat(1 << random.nextInt(11));
                diffs.add(
                        switch (random.nextInt(6)) {
                            case 0 -> conflicted(name, 1 + random.nextInt(9));
                            case 1 -> refused(name);
                            case 2 -> ObjectDiff.notPreviewed(target(name), name);
                            case 3 -> pruned(name);
                            case 4 ->
                                modified("a", name).withOwnership(List.of(), List.of(FieldPath.of(name)), Mask.NONE);
                            default -> modified(name, name);
                        });
            }
            String report = markdown(diffs, MarkdownReport.LEAST_SIZE + random.nextInt(1 << random.nextInt(17)));

            assertThat(objectsAccountedFor(report))
                    .isEqualTo(diffs.stream().filter(ObjectDiff::hasResult).count());
        }
    }

    @Test
    void usersTextStaysText() {
        String name = "`</details><b>@all|\n#1";

        assertThat(markdown(List.of(conflicted(name, 1), modified("a", "```\n</details>\n")), 65_536))
                .contains(
                        "- `` ConfigMap `</details><b>@all|\\u000a#1 ``: ",
                        "<code>ConfigMap &#96;&#60;/details&#62;&#60;b&#62;&#64;all&#124;&#92;u000a#1</code>",
                        "````diff\n~ .data.k:\n-     old\n+     ```\n+     </details>\n````\n");
    }

    @ParameterizedTest
    @CsvSource({
        "TEXT, '1 object: 1 pruned', '1 object: 1 not previewed'",
        "MARKDOWN, '| pruned | 1 |', '### Not previewed'",
        "JSON, '\"status\": \"removed\"', '\"status\": \"unknown\"'",
        "JSON_PATCH, '\"remove\"', '\"status\": \"unknown\"'"
    })
    void showsWhatIsPrunedAndWhatIsNotPreviewed(ReportOptions.Format format, String pruned, String unknown) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(InputStream.nullInputStream(), out, err, Terminal.NONE);
        ReportOptions options = new ReportOptions();
        options.format = format;

        assertThat(options.print(console, List.of(pruned("gone")), List.of(), true))
                .isOne();
        assertThat(options.print(
                        console, List.of(ObjectDiff.notPreviewed(target("a"), "it is left out")), List.of(), true))
                .isEqualTo(1);
        console.out().flush();
        assertThat(out.toString(UTF_8)).containsSubsequence(pruned, unknown).contains("it is left out");
        assertThat(err.toString(UTF_8)).contains("ConfigMap a is not previewed: it is left out");
    }

    @Test
    void aHunkInALongValueSaysWhereItIs() {
        String versions = """
                [{"name": "v1", "a": "text\\n\\n", "b": [[1, 2], {}, []], "c": " x\\ny", "schema": {"size": {"max": 1}}},
                 {"name": "v2", "a": "x\\ry\\n", "b": [3, 4, 5], "schema": {"a.b": {"max": %d}}}]""";
        FieldPath path = FieldPath.of("spec", "versions");
        String text = "line\n".repeat(20);

        assertThat(ChangeLines.of(
                        Change.of(path, JsonText.parse(versions.formatted(1)), JsonText.parse(versions.formatted(2))),
                        ""))
                .contains("@@ .spec.versions[name=\"v2\"].schema[\"a.b\"].max @@");
        assertThat(ChangeLines.of(Change.of(path, TextNode.valueOf(text + "a\n"), TextNode.valueOf(text + "b\n")), ""))
                .contains("@@ line 21 @@");
    }

    private static String markdown(List<ObjectDiff> diffs, int maxSize) {
        String report = MarkdownReport.of(diffs, true, maxSize);
        assertThat(report.getBytes(UTF_8).length).isLessThan(maxSize);
        return report;
    }

    private static long objectsAccountedFor(String report) {
        String objects = report.contains("### Objects") ? report.substring(report.indexOf("### Objects")) : "";
        return count(objects, "<code>") + sum(objects, "(\\d+) more objects?");
    }

    private static long count(String text, String pattern) {
        return Pattern.compile(pattern).matcher(text).results().count();
    }

    private static long sum(String text, String pattern) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .mapToLong(found -> Long.parseLong(found.group(1)))
                .sum();
    }

    private static ObjectDiff modified(String name, String value) {
        return changed(name, Change.of(FieldPath.of("data", "k"), TextNode.valueOf("old"), TextNode.valueOf(value)));
    }

    private static ObjectDiff pruned(String name) {
        return changed(name, Change.of(FieldPath.ROOT, JsonText.parse("{}"), MissingNode.getInstance()));
    }

    private static ObjectDiff changed(String name, Change change) {
        ArrayNode patch = new Differ(Topology.freeForm(), change.before(), change.after()).patch();
        return new ObjectDiff(
                target(name), target(name).toString(), List.of(change), patch, false, List.of(), List.of());
    }

    private static ObjectDiff conflicted(String name, int conflicts) {
        JsonNode value = TextNode.valueOf("v");
        return modified(name, "new")
                .with(
                        IntStream.range(0, conflicts)
                                .mapToObj(index -> new Conflict(
                                        FieldPath.of("data", "key-" + index),
                                        OPS,
                                        value,
                                        value,
                                        MissingNode.getInstance(),
                                        ""))
                                .toList(),
                        List.of());
    }

    private static ObjectDiff refused(String name) {
        Refusal refusal = new Refusal(new Position("a.yaml", 1, 1), new Problem(FieldPath.of("dtaa"), "not declared"));
        return ObjectDiff.refused(target(name), target(name).toString(), List.of(refusal));
    }

    private static Target target(String name) {
        return new Target("v1", "ConfigMap", "", name);
    }
}
