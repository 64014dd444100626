package dev.fieldwise.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every command refuses what is past a limit, and takes what is at it. Maven runs this in a heap of 256 MB. */
@Tag("small-heap")
class LimitsTest {
    private static final String WIDGET = "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\n";

    @TempDir
    Path temp;

    static Stream<Arguments> filesPastALimit() {
        return Stream.of(
                past("larger than 64 MiB", () -> "#".repeat((64 << 20) + 1)),
                past("more than 2000000 values", () -> "- {}\n".repeat(2_000_000)),
                past("more than 2000000 values", () -> "{\"a\": [" + "{},".repeat(10_000_000) + "1]}"),
                past("nested more than 256 deep", () -> "- ".repeat(3_000_000)),
                past("nested more than 256 deep", () -> "{\"a\":".repeat(1_000_000)),
                past("nested more than 256 deep", () -> "a0: &a0 1\n" + numbered(300, "a%2$d: &a%2$d [*a%1$d]\n")),
                past(
                        "more than 250000 values",
                        () -> "a0: &a0 {}\n" + numbered(60, "a%2$d: &a%2$d {a: *a%1$d, b: *a%1$d}\n")),
                past(
                        "more than 16 Mi characters",
                        () -> "a: &a " + "x".repeat(1 << 20) + "\nb: [" + "*a,".repeat(99_999) + "]"),
                past("no finished anchor", () -> "a: &a {<<: *a}"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("filesPastALimit")
    void refusesAFilePastALimit(String limit, Supplier<String> text) {
        Path file = file("past.yaml", text.get());
        assertThat(Run.of("validate", file).failure(2)).contains("past.yaml", limit);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "apply -f F",
                "apply -f G --live F",
                "apply -f G --schema F",
                "diff F G",
                "merge G G F",
                "blame F",
                "lint F",
                "lint G --baseline F",
                "explain Pod --schema F",
                "conformance F -- true"
            })
    void noCommandReadsAnEndlessFile(String command) throws IOException {
        Path endless = temp.resolve("endless.yaml");
        try (RandomAccessFile sparse = new RandomAccessFile(endless.toFile(), "rw")) {
            sparse.setLength(1L << 30);
        }
        assertThat(run(command, endless, file("crd.yaml", crd("{}"))).failure(2))
                .containsPattern("endless.yaml: the file is larger than \\d+ MiB");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "apply -f F --live G",
                "apply -f F --live G --mode client-side",
                "apply -f F --live G --mode two-way",
                "apply -f F --live G --mode three-way --last-applied F",
                "diff -f F --live G -o json",
                "diff F G -o markdown",
                "blame G",
                "extract G --field-manager fieldwise",
                "transfer G --from fieldwise --to b",
                "validate G"
            })
    void everyCommandTakesTheDeepestObject(String command) {
        Path live = file(
                "live.yaml",
                Run.of("apply", "-f", file("first.yaml", nested(200, "1"))).out());
        Run run = run(command, file("deep.yaml", nested(200, "2")), live);

        assertThat(live).content().contains("f:a");
        assertThat(run.exitCode()).as(run.err()).isLessThan(2);
    }

    @Test
    void mergesAndComparesTheDeepestFile() {
        Run merged = Run.of(
                "merge",
                file("base", nested(255, "{}")),
                file("ours", nested(255, "{b: 1}")),
                file("theirs", nested(255, "{c: 1}")));

        assertThat(merged.out()).isEqualTo(nested(255, "{b: 1, c: 1}"));
        assertThat(Run.of("diff", file("empty", WIDGET), temp.resolve("ours"), "-o", "json")
                        .exitCode())
                .isOne();
    }

    @Test
    void refusesAnObjectWhoseOwnersCouldNotBeReadBack() {
        assertThat(Run.of("apply", "-f", file("deep.yaml", nested(201, "1"))).failure(2))
                .contains("deep.yaml:1:1", "nested more than 200 deep");
    }

    @Test
    void readsALineAsLongAsTheLargestObject() {
        String value = "x".repeat((3 << 20) - 1000);
        assertThat(Run.of("apply", "-f", file("long.yaml", WIDGET + "a: " + value))
                        .object()
                        .path("a")
                        .asText())
                .isEqualTo(value);
    }

    @Test
    void comparesAndMergesLongTextsThatShareNothing() {
        Function<String, Path> side = name -> file(name, WIDGET + "a: |\n" + numbered(50_000, "  " + name + " %d\n"));

        assertThat(Run.of("diff", side.apply("base"), side.apply("ours")).out())
                .contains("-     base 49999\n", "+     ours 0\n");
        assertThat(Run.of("merge", side.apply("base"), side.apply("ours"), side.apply("theirs"))
                        .out())
                .contains("  ours 49999\n=======\n  theirs 0\n");
    }

    @Test
    void mergesABundleOfTwentyMegabytes() throws IOException {
        String document = "---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: map%1$d\ndata:\n"
                + numbered(40, "  key%d: the value of this key in map @\n").replace("@", "%1$d");
        BiFunction<String, String, Path> side = (name, added) -> file(name, numbered(12_000, document) + added);
        Path ours = side.apply("ours", "  a: ours\n");

        Run run = Run.of("merge", "--in-place", side.apply("base", ""), ours, side.apply("theirs", "  b: theirs\n"));

        assertThat(run).isEqualTo(new Run(0, "", ""));
        assertThat(Files.size(ours)).isGreaterThan(20_000_000);
        assertThat(Files.mismatch(ours, side.apply("both", "  a: ours\n  b: theirs\n")))
                .isEqualTo(-1);
    }

    static Stream<Arguments> schemasPastALimit() {
        String ref = "{$ref: '#/definitions/D%2$d'}";
        String self = "{$ref: '#/definitions/D0'}";
        return Stream.of(
                past("nested more than 200 deep", () -> crd("{properties: {a: ".repeat(100) + "{}" + "}}".repeat(100))),
                past("longer than 100000 characters", () -> crd("{pattern: '((a{1000}){1000}){1000}'}")),
                past(
                        "longer than 20000 characters",
                        () -> crd("{pattern: '" + "(".repeat(10_001) + ")".repeat(10_001) + "'}")),
                past("leads back to itself", () -> definitions(0, "", self)),
                past("more than 64 references", () -> definitions(20_000, ref, "{}")),
                past(
                        "contain themselves",
                        () -> definitions(0, "", "{properties: {a: " + self + ", b: " + self + "}, default: {}}")),
                past(
                        "more than 250000 values",
                        () -> definitions(40, "{properties: {a: " + ref + ", b: " + ref + "}, default: {}}", "{}")),
                past("more than 1000000 trials", () -> definitions(30, "{anyOf: [" + ref + ", " + ref + "]}", "{}")),
                past(
                        "nest more than 400 deep",
                        () -> definitions(
                                20, "{anyOf: [" + ref + ", {type: string}]}", "{properties: {a: " + self + "}}")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("schemasPastALimit")
    void refusesASchemaPastALimit(String limit, Supplier<String> schema) {
        Path object = file("object.yaml", nested(limit.contains("400") ? 100 : 1, "{}"));
        assertThat(Run.of("apply", "-f", object, "--schema", file("schema.yaml", schema.get()))
                        .failure(2))
                .contains(".yaml:", limit);
    }

    @Test
    void followsALongChainOfTypesOnlyAsFarAsAnObjectGoes() {
        Path schema =
                file("schema.yaml", definitions(10_000, "{properties: {a: {$ref: '#/definitions/D%2$d'}}}", "{}"));

        assertThat(Run.of("explain", "Widget", "--schema", schema, "-o", "markdown")
                        .out())
                .contains("`D198`")
                .doesNotContain("`D200`");
        assertThat(Run.of("lint", schema, "--previous", schema).exitCode()).isZero();
    }

    @Test
    void matchesTheLargestPattern() {
        Path schema = file("schema.yaml", crd("{pattern: '" + "(".repeat(9999) + "b" + ")".repeat(9999) + "'}"));
        assertThat(Run.of("validate", file("w.yaml", WIDGET + "a: c"), "--schema", schema)
                        .out())
                .contains("must match the pattern");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1e999999999",
                "1e-999999999",
                "1000e999",
                "0.11111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111"
            })
    void refusesAHugeQuantity(String quantity) {
        Path quota = file(
                "quota.yaml",
                "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {cpu: '" + quantity + "'}}}");
        assertThat(Run.of("apply", "-f", quota).failure(2))
                .contains("quota.yaml:1:", "at most 100 characters", "at most 3 digits");
    }

    @Test
    void listsAThousandProblems() {
        Path file = file(
                "wrong.yaml",
                "{apiVersion: v1, kind: ConfigMap, metadata: {name: c, finalizers: [" + "[],".repeat(100_000) + "]}}");
        assertThat(Run.of("apply", "-f", file).failure(2))
                .hasLineCount(1000)
                .contains("no more than 1000 problems are listed");
    }

    @Test
    void refusesALongPath() {
        Path file = file("w.yaml", WIDGET);
        assertThat(Run.of("apply", "-f", file, "--mode", "two-way", "--remove", ".a".repeat(100_000))
                        .failure(2))
                .contains("at most 256 steps");
        assertThat(Run.of("diff", file, file, "--ignore", ".a[*]".repeat(200)).failure(2))
                .contains("at most 256 steps");
    }

    @Test
    void answersTheRequestAfterOnePastALimit() {
        String requests =
                String.join("\n", "x".repeat(17 << 20), "[".repeat(300), "[" + "0,".repeat(2_000_000) + "0]", "{}");
        assertThat(Run.withInput(requests, "batch").out())
                .hasLineCount(4)
                .containsSubsequence(
                        "longer than 16 MiB", "more than 256 deep", "more than 2000000 values", "input is required");
    }

    @Test
    void refusesASuiteInJsonThatWouldFillTheHeap() {
        Path suite = file("many.json", "[" + "{},".repeat(5_000_000) + "1]");
        assertThat(Run.of("conformance", suite, "--", "true").failure(2)).contains("more than 2000000 values");
    }

    @Test
    void refusesASuiteWhoseAliasesNeverEnd() {
        assertThat(Run.of("conformance", file("loop.yaml", "scenarios: &a [*a]"), "--", "true")
                        .failure(2))
                .contains("loop.yaml", "in its own anchor");
        assertThat(Run.of(
                                "conformance",
                                file(
                                        "many.yaml",
                                        "a0: &a0 []\n" + numbered(16, "a%2$d: &a%2$d [*a%1$d, *a%1$d, *a%1$d]\n")),
                                "--",
                                "true")
                        .failure(2))
                .contains("more than 2000000 values");
    }

    private static Arguments past(String limit, Supplier<String> text) {
        return Arguments.of(limit, text);
    }

    /** The format gets each number, and the next. */
    private static String numbered(int count, String format) {
        return IntStream.range(0, count)
                .mapToObj(number -> format.formatted(number, number + 1))
                .collect(joining());
    }

    private static String nested(int depth, String leaf) {
        return WIDGET + "a: " + "{a: ".repeat(depth - 1) + leaf + "}".repeat(depth - 1) + "\n";
    }

    private static String crd(String schemaOfA) {
        return """
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: widgets.example.com}
            spec: {group: example.com, names: {kind: Widget}, versions: [{name: v1, schema: {openAPIV3Schema: {properties: {a: %s}}}}]}
            """.formatted(schemaOfA);
    }

    /** A Widget's {@code a} is the first of a row of definitions. */
    private static String definitions(int links, String link, String last) {
        return """
            swagger: '2.0'
            definitions:
              Widget:
                x-kubernetes-group-version-kind: [{group: example.com, version: v1, kind: Widget}]
                properties: {a: {$ref: '#/definitions/D0'}}
            """ + numbered(links, "  D%1$d: " + link + "\n") + "  D" + links + ": " + last;
    }

    private static Run run(String command, Path first, Path second) {
        return Run.of(Stream.of(command.split(" "))
                .map(word -> word.equals("F") ? first : word.equals("G") ? second : word)
                .toArray());
    }

    private Path file(String name, String text) {
        return new Folder(temp).file(name, text);
    }
}
