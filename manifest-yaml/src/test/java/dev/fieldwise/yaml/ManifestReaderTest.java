package dev.fieldwise.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManifestReaderTest {
    private final List<String> warnings = new ArrayList<>();
    private final ManifestReader reader = new ManifestReader(warnings::add);

    @Test
    void skipsEmptyDocuments() {
        assertThat(values("---\n# only a comment\n---\na: 1\n---\n\n---\nb: 2\n---\n"))
                .containsExactly("{\"a\":1}", "{\"b\":2}");
        assertThat(values("")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"---#c\n", "---#\r\n", "---\n\uFEFF", "--- # c\r\n\uFEFF", "---#c\n\uFEFF"})
    void splitsDocumentsWhereKubectlDoes(String separator) {
        String text = "a: |\n  x\n" + separator + "b: 1\nc: 2\n";

        assertThat(values(text)).containsExactly("{\"a\":\"x\\n\"}", "{\"b\":1,\"c\":2}");
        assertThat(reader.read("f", text).get(1).position(JsonPointer.compile("/b")))
                .hasToString("f:4:1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a: \"\\UQQQQQQQQ\"",
                "a: \"\\uQQQQ\"",
                "a: \"\\xQQ\"",
                "a: \"\\U00ABCDEF\"",
                "a: \"\\Q\"",
                "a: !QQ!x y",
                "a: !<QQ",
                "a: !x%QQ",
                "a: |QQ",
                "a: > QQ",
                "a: *.QQ",
                "a: @QQ",
                "%YAML QQ",
                "%TAG !QQ! a\n%TAG !QQ! b\n---",
                "{\"a\": \"\\UQQQQQQQQ\"}",
                "{\"a\": QQ\"\"\n,,}"
            })
    void anErrorQuotesNoneOfTheText(String text) {
        assertThatThrownBy(() -> values(text))
                .isInstanceOf(ManifestException.class)
                .hasMessageMatching("f:\\d+:\\d+: [^Q@]+")
                .hasMessageNotContainingAny("ABCDEF", "(81)", "(46)");
    }

    @Test
    void expandsLists() {
        assertThat(
                        values(
                                "kind: List\nitems:\n- {kind: A}\n- {kind: List, items: [{kind: B}]}\n---\nkind: List\nitems: null"))
                .containsExactly("{\"kind\":\"A\"}", "{\"kind\":\"B\"}");
    }

    @Test
    void givesTheItemsOfATypedListTheirType() {
        assertThat(values("{apiVersion: v1, kind: PodList, items: [{}]}"))
                .containsExactly("{\"kind\":\"Pod\",\"apiVersion\":\"v1\"}");
    }

    @Test
    void readsJsonThatYamlWouldNot() {
        assertThat(values("{\n\t\"a\": \"\\/\\ud83d\\ude00\"\n}\n{\"b\": 1.0}"))
                .containsExactly("{\"a\":\"/😀\"}", "{\"b\":1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsWhatWindowsSaves(String encoding) throws IOException {
        for (String text : List.of("\uFEFFa: |\r\n  é\r\n", "\uFEFF{\"a\":\r\n\"é\\n\"}")) {
            List<Document> documents =
                    reader.read("f", new ByteArrayInputStream(text.getBytes(Charset.forName(encoding))));
            assertThat(documents.get(0).value().path("a").asText()).isEqualTo("é\n");
        }
    }

    @Test
    void refusesOtherEncodings() {
        assertThatThrownBy(() ->
                        reader.read("f", new ByteArrayInputStream("a: é\n".getBytes(StandardCharsets.ISO_8859_1))))
                .hasMessageContaining("f:1:4: the text is not UTF-8");
    }

    @Test
    void readsWideCharactersAtAnyOffset() {
        String text = "😀".repeat(3000);
        assertThat(values("a: " + text + "\nbb: " + text))
                .containsExactly("{\"a\":\"" + text + "\",\"bb\":\"" + text + "\"}");
    }

    @ParameterizedTest
    @ValueSource(strings = {" a: 1\n a: 2", "{\"a\": 1,\n \"a\": 2}"})
    void warnsOfARepeatedKey(String text) {
        assertThat(values(text)).containsExactly("{\"a\":2}");
        assertThat(warnings).containsExactly("f:2:2: this key is also on line 1; the last one counts");
    }

    @Test
    void overridingAMergedKeyIsNoRepeat() {
        assertThat(values("a: &a {p: 1}\nb: {<<: *a, p: 2}")).containsExactly("{\"a\":{\"p\":1},\"b\":{\"p\":2}}");
        assertThat(warnings).isEmpty();
    }

    @Test
    void anAliasSharesNothingWithItsAnchor() {
        JsonNode value = reader.read("f", "a: &a {p: {q: 1}}\nb: *a").get(0).value();
        ((ObjectNode) value.at("/b/p")).put("q", 2);
        assertThat(value.at("/a/p/q").asInt()).isEqualTo(1);
    }

    @Test
    void knowsWhereValuesStand() {
        Document document =
                reader.read("f", "a: 1\n---\nlist:\n- x: 1\n- x: 2\n  z: 3\n").get(1);
        assertThat(document.position(JsonPointer.compile("/list/1/z"))).hasToString("f:6:3");
        assertThat(document.position(JsonPointer.compile("/list/1/missing"))).hasToString("f:5:3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a:~\tb: 1                      | f:2:1: this line is indented with a tab
            a: 1~b: {{ .Values.b }}        | f:2:5: {{ is not YAML here
            {{- if .Values.a }}~a: 1       | {{ is not YAML here
            a:\u00a01~b: 2                 | f:1:1: this line has a no-break space
            a: 1~<<<<<<< ours~b: 2         | unresolved merge conflict
            a: 1~password: "hunter2~b: 2   | from line 2
            {"password": hunter2 "b": [}   | f:1:
            a: "\\U8001F600"                | f:1:7: this escape is too large
            password: *hunter2             | f:1:11: this alias has no finished anchor
            password: "hunter2\\x"         | f:1:
            """)
    void namesTheCauseAndQuotesNothing(String text, String message) {
        assertThatThrownBy(() -> values(text.replace('~', '\n')))
                .isInstanceOf(ManifestException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void refusesEndlessNesting() {
        assertThatThrownBy(() -> values("[".repeat(100_000))).hasMessageContaining("nested more than 256 deep");
        assertThatThrownBy(() -> values("{\"a\":".repeat(100_000))).hasMessageContaining("nested more than 256 deep");
    }

    @Test
    void refusesAliasesThatMultiply() {
        StringBuilder text = new StringBuilder("a0: &a0 [x, x]\n");
        for (int level = 1; level < 40; level++) {
            text.append("a%d: &a%<d [*a%d, *a%<d]\n".formatted(level, level - 1));
        }
        assertThatThrownBy(() -> values(text.toString())).hasMessageContaining("aliases expand to more than");
    }

    private List<String> values(String text) {
        return reader.read("f", text).stream()
                .map(document -> document.value().toString())
                .toList();
    }
}
