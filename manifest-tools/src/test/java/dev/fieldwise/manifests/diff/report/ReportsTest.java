package dev.fieldwise.manifests.diff.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.diff.Difference;
import dev.fieldwise.manifests.diff.ManifestDiff;
import dev.fieldwise.manifests.diff.ObjectDiff;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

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

                By the rules of Kubernetes 1.34.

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
                            case 2 -> notPreviewed(target(name), name);
                            case 3 -> pruned(name);
                            case 4 ->
                                diff(
                                        "a",
                                        modified("a", name).changes(),
                                        List.of(),
                                        List.of(),
                                        List.of(FieldPath.of(name)));
                            default -> modified(name, name);
                        });
            }
            String report = markdown(diffs, DiffReport.LEAST_LIMIT + random.nextInt(1 << random.nextInt(17)));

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

    @Test
    void aHunkInALongValueSaysWhereItIs() {
        String versions = """
                [{"name": "v1", "a": "text\\n\\n", "b": [[1, 2], {}, []], "c": " x\\ny", "schema": {"size": {"max": 1}}},
                 {"name": "v2", "a": "x\\ry\\n", "b": [3, 4, 5], "schema": {"a.b": {"max": %d}}}]""";
        FieldPath path = FieldPath.of("spec", "versions");
        String text = "line\n".repeat(20);

        assertThat(ChangeLines.of(
                        change(path, JsonText.parse(versions.formatted(1)), JsonText.parse(versions.formatted(2))), ""))
                .contains("@@ .spec.versions[name=\"v2\"].schema[\"a.b\"].max @@");
        assertThat(ChangeLines.of(change(path, TextNode.valueOf(text + "a\n"), TextNode.valueOf(text + "b\n")), ""))
                .contains("@@ line 21 @@");
    }

    private static String markdown(List<ObjectDiff> diffs, int maxSize) {
        String report = DiffReport.markdown(new ManifestDiff(diffs, List.of(), "1.34", true), maxSize);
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
        return changed(name, change(FieldPath.of("data", "k"), TextNode.valueOf("old"), TextNode.valueOf(value)));
    }

    private static ObjectDiff changed(String name, Difference change) {
        return diff(name, List.of(change), List.of(), List.of(), List.of());
    }

    private static ObjectDiff diff(
            String name,
            List<Difference> changes,
            List<Conflict> conflicts,
            List<Finding> findings,
            List<FieldPath> deleted) {
        return new ObjectDiff(
                target(name),
                target(name).toString(),
                changes,
                Optional.empty(),
                conflicts,
                findings,
                List.of(),
                deleted);
    }

    private static Difference change(FieldPath path, JsonNode before, JsonNode after) {
        return new Difference(
                before.isMissingNode()
                        ? Difference.Type.ADDED
                        : after.isMissingNode() ? Difference.Type.REMOVED : Difference.Type.MODIFIED,
                path,
                before,
                after);
    }

    private static ObjectDiff pruned(String name) {
        return changed(name, change(FieldPath.ROOT, JsonText.parse("{}"), MissingNode.getInstance()));
    }

    private static ObjectDiff notPreviewed(Target target, String reason) {
        return diff(
                target.name(),
                List.of(),
                List.of(),
                List.of(new Finding(Diagnostic.of(Code.NOT_PREVIEWED, reason), null, target)),
                List.of());
    }

    private static ObjectDiff conflicted(String name, int conflicts) {
        JsonNode value = TextNode.valueOf("v");
        return diff(
                name,
                modified(name, "new").changes(),
                IntStream.range(0, conflicts)
                        .mapToObj(index -> new Conflict(
                                FieldPath.of("data", "key-" + index), OPS, value, value, MissingNode.getInstance(), ""))
                        .toList(),
                List.of(),
                List.of());
    }

    private static ObjectDiff refused(String name) {
        Diagnostic refusal = Diagnostic.of(Code.INVALID_OBJECT, FieldPath.of("dtaa"), "not declared");
        return diff(
                name,
                List.of(),
                List.of(),
                List.of(new Finding(refusal, new Position("a.yaml", 1, 1), target(name))),
                List.of());
    }

    private static Target target(String name) {
        return new Target("v1", "ConfigMap", "", name);
    }
}
