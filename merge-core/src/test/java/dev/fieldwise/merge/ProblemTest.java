package dev.fieldwise.merge;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            password:hunter2 | .a["password:(hidden)"]
            password=hunter2 | .a["password=(hidden)"]
            password:        | .a["password:"]
            pasword          | .a.pasword
            """)
    void aValueThatRanIntoItsKeyIsNotPrinted(String key, String printed) {
        assertThat(new Problem(FieldPath.of("a", key), "wrong")).hasToString(printed + ": wrong");
    }
}
