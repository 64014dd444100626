package dev.fieldwise.merge.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonValuesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -0.0     | 0        | 0
            0        | -0.0     | 0
            [1]      | [1,2]    | -1
            [1,3]    | [1,2,4]  | 1
            {"a":1}  | {"b":0}  | -1
            9        | "1"      | -1
            "z"      | false    | -1
            false    | true     | -1
            true     | []       | -1
            []       | {}       | -1
            {}       | null     | -1
            """)
    void ordersValuesAsKubernetesDoes(String left, String right, int order) {
        assertThat(Integer.signum(JsonValues.compare(JsonText.parse(left), JsonText.parse(right))))
                .isEqualTo(order);
        assertThat(Integer.signum(JsonValues.compare(JsonText.parse(right), JsonText.parse(left))))
                .isEqualTo(-order);
    }

    @Test
    void eachSpellingHasItsOwnEscapesAndOrder() {
        JsonNode value = JsonText.parse("{\"b\":\"<\\b\\u0085\",\"a\":[1e-7,true]}");

        assertThat(Stream.of(CompactJson.values()).map(spelling -> spelling.print(value)))
                .containsExactly(
                        "{\"a\":[1e-07,true],\"b\":\"\\u003c\\u0008\u0085\"}",
                        "{\"a\":[1e-7,true],\"b\":\"\\u003c\\b\u0085\"}",
                        "{\"a\":[1e-7,true],\"b\":\"<\\b\\u0085\"}",
                        "{\"b\":\"<\\b\\u0085\",\"a\":[1e-7,true]}");
    }

    @ParameterizedTest
    @CsvSource({"2025-09-30T19:00:09Z, 2025-09-30T19:00:09Z", "2025-01-01T00:00:00.5+01:30, 2024-12-31T22:30:00Z"})
    void aTimeBecomesUtcToTheSecond(String given, String stored) {
        assertThat(Timestamps.print(Timestamps.parse(given))).isEqualTo(stored);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "2025-01-01 00:00:00Z",
                "2025-01-01T00:00:00z",
                "2025-01-01T00:00:+0Z",
                "2025-02-30T00:00:00Z",
                "2025-01-01T00:00:00"
            })
    void refusesAnyOtherTime(String text) {
        assertThatThrownBy(() -> Timestamps.parse(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("time");
    }
}
