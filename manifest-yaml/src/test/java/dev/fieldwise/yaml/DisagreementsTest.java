package dev.fieldwise.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** kubectl was seen to refuse each text that has a warning here, or to read less of it, and to read the others alike. */
class DisagreementsTest {
    private final List<String> warnings = new ArrayList<>();

    static Stream<Arguments> disagreements() {
        return Stream.of(
                Arguments.of("a: 1\n--- {b: 2}\n", "2:1: kubectl refuses a line that starts with ---"),
                Arguments.of("%YAML 1.1\n---\na: 1\n", "1:1: kubectl takes no directive"),
                Arguments.of("a: 1\r---\rb: 2\r", "1:6: kubectl would drop this document"),
                Arguments.of("---\n\uFEFFa: 1\n", "2:1: kubectl takes this byte-order mark for text"),
                Arguments.of("a: 1\n---\n---#c\nb: 2\n", "3:1: kubectl needs a space"),
                Arguments.of("a: &caf\u00e9 1\n", "1:4: kubectl takes only ASCII"),
                Arguments.of("a: |\n  \tb\n", "1:4: kubectl refuses a block string that starts with a tab"),
                Arguments.of("a: \"\\ud83d\\ude00\"\n", "1:5: kubectl refuses the escape of a surrogate"),
                Arguments.of("kind: Menu\nitems: [tea]\n", "2:1: kubectl takes whatever has items for a list"));
    }

    @ParameterizedTest
    @MethodSource("disagreements")
    void warnsAtThePlace(String text, String warning) {
        assertThat(read(text)).isNotEmpty();
        assertThat(warnings).singleElement().asString().startsWith("in:" + warning);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a: |2\n  \tx\n---\t# c\nb: 2\n",
                "a: \"\\\\ud83d\"\n---\u00a0\r\n\uFEFFb: 2\n",
                "a: \"it\\'s\"\r\r\n---\r\r\nb: 2\r\r\n",
                "{\"a\": \"\\ud83d\\ude00\"}\n---\nb: 2\n",
                "kind: Bundle\nitems: [{kind: A},\n \t {kind: B,\n\t b: 2}]\n"
            })
    void readsBothDocumentsInSilenceAndKeepsTheirLines(String text) {
        List<Document> documents = read(text);

        assertThat(documents).hasSize(2);
        assertThat(documents.get(1).value().path("b").asInt()).isEqualTo(2);
        assertThat(documents.get(1).position(JsonPointer.compile("/b")).line())
                .isEqualTo(text.split("\n", -1).length - 1);
        assertThat(warnings).isEmpty();
    }

    private List<Document> read(String text) {
        return new ManifestReader(warnings::add).read("in", text);
    }
}
