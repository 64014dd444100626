package dev.fieldwise.manifests.validate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Position;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SarifReportTest {
    @Test
    void aResultHasItsRuleLevelAndRegion() {
        JsonNode log = sarif(List.of(Finding.at(new Position("a.yaml", 7, 3), Code.DUPLICATE_KEY, "twice")));

        assertThat(log.get("version").asText()).isEqualTo("2.1.0");
        assertThat(log.at("/runs/0/tool/driver/rules").findValuesAsText("id")).contains("duplicate-key");
        assertThat(log.at("/runs/0/results")).hasToString(JsonText.parse("""
                [{"ruleId": "duplicate-key", "level": "warning", "message": {"text": "twice"},
                  "locations": [{"physicalLocation": {"artifactLocation": {"uri": "a.yaml"},
                                                      "region": {"startLine": 7, "startColumn": 3}}}],
                  "partialFingerprints": {"primaryLocationLineHash": "2b10211756c239dd807f2f97006a1dc4:1"}}]
                """).toString());
    }

    @Test
    void aFingerprintOutlastsEditsAndTellsResultsApart() {
        Finding first = Finding.at(new Position("a.yaml", 7, 3), Code.DUPLICATE_KEY, "twice");
        Finding moved = Finding.at(new Position("a.yaml", 9, 1), Code.DUPLICATE_KEY, "in other words");
        Finding elsewhere = Finding.at(new Position("b.yaml", 7, 3), Code.DUPLICATE_KEY, "twice");

        assertThat(sarif(List.of(first)).findValues("partialFingerprints"))
                .isEqualTo(sarif(List.of(moved)).findValues("partialFingerprints"));
        assertThat(sarif(List.of(first, moved, elsewhere)).findValues("partialFingerprints"))
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    @Test
    void aCleanRunHasAnEmptyListOfResults() {
        assertThat(sarif(List.of()).at("/runs/0/results")).hasToString("[]");
    }

    @Test
    void aWholeFileIsItsFirstLine() {
        assertThat(result("a.yaml", "m").findValue("startLine").asInt()).isEqualTo(1);
    }

    @Test
    void textIsNeitherAPlaceholderNorALink() {
        assertThat(result("a.yaml", "{0} [a](https://example.com) \\[b](1)")
                        .at("/message/text")
                        .asText())
                .isEqualTo("{{0}} \\[a\\](https://example.com) \\\\\\[b\\](1)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ./a/../b/c.yaml     | b/c.yaml
            a b/c#d?+%20.yaml   | a%20b/c%23d%3F%2B%2520.yaml
            a:b.yaml            | a%3Ab.yaml
            é[1].yaml           | %C3%A9%5B1%5D.yaml
            /elsewhere/a b.yaml | file:///elsewhere/a%20b.yaml
            <stdin>             | %3Cstdin%3E
            """)
    void aFileIsAnEncodedUri(String file, String uri) {
        assertThat(result(file, "m").findValue("uri").asText()).isEqualTo(uri);
    }

    @Test
    void anAbsolutePathInTheWorkingDirectoryBecomesRelative() {
        assertThat(result(Path.of("a/b.yaml").toAbsolutePath().toString(), "m")
                        .findValue("uri")
                        .asText())
                .isEqualTo("a/b.yaml");
    }

    private static JsonNode result(String file, String message) {
        return sarif(List.of(Finding.at(Position.of(file), Code.UNREADABLE_FILE, message)))
                .at("/runs/0/results/0");
    }

    private static JsonNode sarif(List<Finding> findings) {
        return new Validation(findings, 0, List.of("1.34"), false).toSarif();
    }
}
