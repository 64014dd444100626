package dev.fieldwise.handler.patch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonText;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonPatchTest {
    /** The results are kube-apiserver's. */
    @ParameterizedTest
    @CsvSource({
        "copy, 0, -1, abca",
        "copy, 0, -4, aabc",
        "copy, -1, -2, abcc",
        "move, 0, -1, bca",
        "move, 0, -2, bac",
        "move, -1, -3, cab"
    })
    void aNegativeTargetCountsFromPastTheEnd(String op, int from, int to, String expected) {
        JsonNode patch =
                JsonText.parse("[{\"op\": \"%s\", \"from\": \"/%d\", \"path\": \"/%d\"}]".formatted(op, from, to));

        assertThat(JsonPatch.apply(JsonText.parse("[\"a\", \"b\", \"c\"]"), patch))
                .extracting(JsonNode::asText)
                .containsExactly(expected.split("", expected.length()));
    }
}
