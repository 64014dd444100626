package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LintCommandTest {
    private static final String UNTAGGED = "{type: array, items: {type: string}}";

    @TempDir
    Path temp;

    static String crd(String spec) {
        return """
                apiVersion: apiextensions.k8s.io/v1
                kind: CustomResourceDefinition
                metadata: {name: widgets.example.com}
                spec:
                  group: example.com
                  scope: Namespaced
                  names: {kind: Widget, plural: widgets}
                  versions:
                  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {
                      spec: %s}}}}
                """.formatted(spec.replace("\n", " ").replace("x-k-", "x-kubernetes-"));
    }

    // spotless:off
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        untagged-list        | {type: array, items: {type: string}}
        optional-key         | {type: array, x-k-list-type: map, x-k-list-map-keys: [k], items: {type: object, properties: {k: {type: string}}}}
        non-scalar-key       | {type: array, x-k-list-type: map, x-k-list-map-keys: [k], items: {type: object, required: [k], properties: {k: {type: object}}}}
        non-scalar-set       | {type: array, x-k-list-type: set, items: {type: object}}
        legacy-tags-disagree | {type: array, x-k-list-type: atomic, x-k-patch-strategy: merge, items: {type: string}}
        stray-keys           | {type: array, x-k-list-type: atomic, x-k-list-map-keys: [k], items: {type: object}}
        invalid-schema       | {type: array, x-k-list-type: map, items: {type: object}}
        invalid-crd          | {minimum: 1}
                             | {type: array, x-k-list-type: set, x-k-patch-strategy: merge, items: {x-k-int-or-string: true}}
                             | {type: array, x-k-list-type: map, x-k-list-map-keys: [k], items: {type: object, properties: {k: {type: string, default: a}}}}
        """)
    // spotless:on
    void reportsEachRuleAtItsLine(String rule, String spec) {
        Run run = Run.withInput(crd(spec), "lint", "-");

        assertThat(run.exitCode()).isEqualTo(rule == null ? 0 : 1);
        assertThat(run.out()).matches(rule == null ? "" : "<stdin>:10:7: .* \\[" + rule + "]\n");
    }

    @Test
    void reportsTheFaultsThatValidateDoesAtTheSamePlaces() {
        String crd =
                crd("{type: integer, default: big}").replace("plural: widgets", "plural: widgets, shortNames: [W]");

        Run lint = Run.withInput(crd, "lint", "-");

        assertThat(lint.out().lines())
                .hasSize(2)
                .allMatch(line -> line.endsWith(" [invalid-crd]"))
                .map(line -> line.split(" ", 2)[0])
                .containsExactlyElementsOf(Run.withInput(crd, "validate", "-")
                        .out()
                        .lines()
                        .map(line -> line.split(" ", 2)[0])
                        .toList());
    }

    @Test
    void aBaselineThatExcusesAWarningExcusesTheFaultBehindIt() {
        String crd = crd(
                "{type: array, x-k-list-type: map, x-k-list-map-keys: [k], items: {type: object, properties: {k: {type: string}}}}");
        String baseline = "# fieldwise lint baseline, format 1\noptional-key Widget.example.com/v1 .spec\n";

        assertThat(Run.withInput(crd, "validate", "-").exitCode()).isEqualTo(1);
        assertThat(Run.withInput(crd, "lint", "-", "--baseline", new Folder(temp).file("known.txt", baseline)))
                .isEqualTo(new Run(0, "", ""));
    }

    @Test
    void reportsWhatSwaggerParserFindsAndEachDefinitionOnce() {
        Run run = Run.withInput("""
                openapi: 3.0.0
                info: {title: shop, version: "1"}
                paths: {}
                components:
                  schemas:
                    a.Tags: {type: array, items: {type: string}}
                    a.Cart:
                      typo: object
                      properties: {tags: {$ref: "#/components/schemas/a.Tags"}, next: {$ref: "#/components/schemas/a.Cart"}}
                """, "lint", "-");

        assertThat(run.out())
                .matches(
                        "<stdin>:6:5: a.Tags: .*untagged-list]\n<stdin>:8:7: shop: .*typo is unexpected \\[openapi]\n");
    }

    // spotless:off
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {type: array, x-k-list-type: atomic} | {type: array, x-k-list-type: set}     | was atomic list; is now set
        {type: object}                       | {type: object, x-k-map-type: atomic}  | was granular map; is now atomic map
        {type: array, x-k-list-type: map, x-k-list-map-keys: [a]} | {type: array, x-k-list-type: map, x-k-list-map-keys: [a, b]} | is now keyed list, by a and b
        {type: array}                        | {type: array, x-k-list-type: atomic}  |
        {type: string}                       | {type: integer}                       |
        """)
    // spotless:on
    void reportsChangesOfTopologyThatShiftOwnership(String before, String after, String change) {
        Run run =
                Run.withInput(crd(after), "lint", "-", "--previous", new Folder(temp).file("before.yaml", crd(before)));

        assertThat(run.out()).contains(change == null ? "" : change);
        assertThat(run.out().contains("[topology-changed]")).isEqualTo(change != null);
    }

    @Test
    void aBaselineShrinksAndNeverGrows() {
        Path baseline = temp.resolve("known.txt");
        BiFunction<String, Boolean, Run> lint = (fields, write) -> Run.withInput(
                crd("{type: object, properties: {" + fields.replace("!", ": " + UNTAGGED) + "}}"),
                "lint",
                "-",
                "--baseline",
                baseline,
                "--write-baseline=" + write);

        assertThat(lint.apply("a!, b!", false).failure(2)).contains("no such file");
        assertThat(lint.apply("a!, b!", true).exitCode()).isZero();
        assertThat(lint.apply("b!, a!", false)).isEqualTo(new Run(0, "", ""));
        assertThat(lint.apply("a!", false).err()).contains("fixed", ".spec.b");
        Run grown = lint.apply("a!, c!", true);

        assertThat(grown.exitCode()).isEqualTo(1);
        assertThat(grown.out()).contains(".spec.c").doesNotContain(".spec.a");
        assertThat(baseline)
                .hasContent("# fieldwise lint baseline, format 1\nuntagged-list Widget.example.com/v1 .spec.a\n");
    }
}
