package dev.fieldwise.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SimpleYamlTest {
    private static final String SAMPLE = """
            # A comment
            ---
            apiVersion: v1
            kind: Pod # beside
            metadata:
              "name": 'it''s'
              labels: {a: b, "c": [1, 2.0, {}], d: []}
              annotations:
                folded: one
                  two - three
                quoted: "a\\n\\"b\\"
                  \\ c"
                empty:
                80: http://host:80/#top
            spec:
              containers:
              - name: é
                args: [-v, 'a, b', yes, a:b]
                command:
                  - - -c
                    - 0x1F
                  - |
                    echo # no comment

                      indented

                  # between
                  -   a: ~
                      b: |- # beside

                        last
                        \tand a\ttab
              below:
                value
            --- # next
            ---
              a: 1e3
            """;

    private static final List<String> PIECES = List.of(
            " ",
            "  ",
            "\n",
            "\n\n",
            "\n  ",
            "\n    ",
            "\r\n",
            "\r",
            "\t",
            "-",
            "- ",
            ":",
            ": ",
            ":\n",
            "#",
            " #",
            ",",
            "?",
            "? ",
            "[",
            "]",
            "{",
            "}",
            "'",
            "\"",
            "\\",
            "|",
            "|-",
            "|+",
            ">",
            "&a ",
            "*a",
            "!",
            "%",
            "@",
            "<<",
            "---",
            "\n---",
            "\n---\n",
            "...",
            "\n...\n",
            "a",
            "a: b",
            "name",
            "null",
            ".inf",
            "1",
            "\u0085",
            "\u00A0",
            "\u2028",
            "\uFEFF",
            "😀",
            "k".repeat(1_020));

    @Test
    void readsWhatManifestsUsuallyHold() {
        assertThat(readsAsSnakeYamlDoes(SAMPLE)).isTrue();
        assertThat(readsAsSnakeYamlDoes(SAMPLE.replace("\n", "\r\n"))).isTrue();
    }

    @Test
    void declinesWhatIsNestedTooDeep() {
        assertThat(readsAsSnakeYamlDoes("a:\n" + "- ".repeat(300) + "b\n")).isFalse();
        assertThat(readsAsSnakeYamlDoes("a: " + "[".repeat(300) + "]".repeat(300) + "\n"))
                .isFalse();
    }

    @Test
    void givesSnakeYamlsValuesAndPositionsOrDeclines() {
        Random random = new Random(Long.getLong("seed", 1));
        int texts = Integer.getInteger("texts", 10_000);
        int read = 0;
        for (int round = 0; round < texts; round++) {
            StringBuilder text = new StringBuilder(SAMPLE);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int start = random.nextInt(text.length() + 1);
                int length = random.nextInt(random.nextInt(4) == 0 ? 200 : 3);
                text.replace(
                        start, start + length, random.nextInt(5) == 0 ? "" : PIECES.get(random.nextInt(PIECES.size())));
            }
            read += readsAsSnakeYamlDoes(text + "\n") ? 1 : 0;
        }
        assertThat(read).isGreaterThan(texts / 10);
    }

    /** False if the text is declined. */
    private static boolean readsAsSnakeYamlDoes(String text) {
        Optional<List<Located>> simple = SimpleYaml.read("file", text, new RecentScalars());
        if (simple.isPresent()) {
            List<ReaderWarning> warnings = new ArrayList<>();
            List<Located> full = assertDoesNotThrow(
                    () -> YamlDocuments.parse("file", text, new RecentScalars(), warnings::add, warnings::add), text);
            assertThat(warnings).as(text).isEmpty();
            assertThat(described(simple.get())).as(text).isEqualTo(described(full));
        }
        return simple.isPresent();
    }

    /** An empty document has no position that anyone sees. The text of a value shows the order of its members. */
    private static List<Object> described(List<Located> documents) {
        return documents.stream()
                .<Object>map(document -> document.value().isNull()
                        ? "empty"
                        : List.of(document, document.value().toString()))
                .toList();
    }
}
