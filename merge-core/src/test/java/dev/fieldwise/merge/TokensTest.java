package dev.fieldwise.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TokensTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "f:a",
                "k:{\"name\":\"a\"}",
                "k:{\"name\":\"\"}",
                "k:{\"a\":109,\"b\":\"x\",\"c\":999999999999999}",
                "v:\"a\"",
                "v:90"
            })
    void anEverydayNameIsItsOwnTokenWithNoParsing(String name) {
        assertThat(Tokens.read(name)).isSameAs(name);
        assertThat(Tokens.afterStorage(name)).isSameAs(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            k:{"b":1,"a":2}           | k:{"a":2,"b":1}
            k:{"a":1,"a":2}           | k:{"a":2}
            k:{"a" :1}                | k:{"a":1}
            k:{"a":1 }                | k:{"a":1}
            k:{"a":1.0}               | k:{"a":1}
            k:{"a":"<"}               | k:{"a":"\\u003c"}
            k:{"a":9007199254740993}  | k:{"a":9007199254740992}
            v:9007199254740993        | v:9007199254740992
            v:"\\u0061"               | v:"a"
            i:01                      | i:1
            """)
    void anyOtherSpellingBecomesCanonical(String name, String token) {
        assertThat(Tokens.read(name)).isEqualTo(token);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "f",
                "fa",
                "k:",
                "k:}",
                "k:1",
                "k:{\"a\"}",
                "k:{\"a\":}",
                "k:{\"a\":1]",
                "k:{\"a\":1}}",
                "k:{\"a\":01}",
                "v:",
                "v:\"a",
                "v:1a",
                "i:a"
            })
    void refusesAMalformedName(String name) {
        assertThatThrownBy(() -> Tokens.read(name)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void storageRoundsLongIntegersButNoNameOfAMember() {
        assertThat(Tokens.afterStorage("v:9007199254740993")).isEqualTo("v:9007199254740992");
        assertThat(Tokens.afterStorage("f:9007199254740993")).isEqualTo("f:9007199254740993");

        FieldSet stored = FieldSet.fromFieldsV1(Fixtures.json("{'f:s': {'v:9007199254740993': {}, 'v:1': {}}}"));
        FieldSet exact = Fixtures.fields(".s[=9007199254740993]");
        assertThat(stored.minus(exact)).isEqualTo(Fixtures.fields(".s[=1]"));
        assertThat(stored.intersection(exact)).isEqualTo(Fixtures.fields(".s[=9007199254740992]"));
    }
}
