package dev.fieldwise.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FieldPathTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                ".",
                ".spec.containers[name=\"app\"].image",
                ".metadata.labels[\"app.kubernetes.io/name\"]",
                ".ports[port=80,protocol=\"TCP\"]",
                ".tags[=\"a]\\n\"]",
                ".tags[=1.5]",
                ".args[3]",
                ".items[{}]",
                "[\"\"].größe",
                ".items[\"a.b\"=[1,{\"c\":null}]]"
            })
    void printsWhatItParsed(String text) {
        assertThat(FieldPath.parse(text)).hasToString(text);
    }

    @Test
    void spellingDoesNotMatter() {
        assertThat(FieldPath.parse("ports[protocol=\"TCP\",port=8e1][\"v\"]"))
                .isEqualTo(FieldPath.parse(".ports[port=80,protocol=\"TCP\"].v"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``            | a name at character 1
            .a..b         | a name at character 4
            .a/b          | '[' (write a name
            .a[name=app]  | double quotes) at character 9
            .a[name="app  | '"' at character 13
            .a[k=1,k=2]   | only once
            .a[b]         | '=' at character 5
            """)
    void saysWhereAPathIsWrong(String text, String message) {
        assertThatThrownBy(() -> FieldPath.parse(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }
}
