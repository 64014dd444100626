package dev.fieldwise.schema.internal.regex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RegexTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    static Stream<String> recorded() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/patterns.txt")).stream()
                .skip(1);
    }

    @ParameterizedTest
    @MethodSource("recorded")
    void answersAsTheServerDid(String line) throws IOException {
        JsonNode row = JSON.readTree(line);
        String pattern = row.get(0).textValue();
        if (row.size() == 1) {
            assertThatIllegalArgumentException().isThrownBy(() -> Regex.compile(pattern));
            return;
        }
        Regex regex = Regex.compile(pattern);
        String text = row.get(1).textValue();
        List<String> found = row.get(2).valueStream().map(JsonNode::textValue).toList();

        assertThat(regex.findAll(text, -1)).isEqualTo(found);
        assertThat(regex.findAll(text, 1)).isEqualTo(found.stream().limit(1).toList());
        assertThat(regex.isFoundIn(text)).isEqualTo(!found.isEmpty());
    }

    @Test
    void aLenientReadingTakesWhatHasAClearMeaning() {
        assertThat(Regex.compileLeniently("^(a{50}){50}$").isFoundIn("a".repeat(2500)))
                .isTrue();
        assertThat(Regex.compileLeniently("\\p{Old_Italic}").findAll("a\ud800\udf00", -1))
                .containsExactly("\ud800\udf00");
        assertThatIllegalArgumentException().isThrownBy(() -> Regex.compileLeniently("\\p{Klingon}"));
    }

    @Test
    void nestingEndsWhereTheServersDoes() {
        assertThat(Regex.compile("(".repeat(999) + "a" + ")".repeat(999)).isFoundIn("a"))
                .isTrue();
        assertThatIllegalArgumentException().isThrownBy(() -> Regex.compile("(".repeat(1000) + "a" + ")".repeat(1000)));
    }

    @Test
    void aLongRunOfOptionalPartsDoesNotOverflowTheStack() {
        assertThat(Regex.compile("(a?){1000}".repeat(24) + "b").findAll("aab", -1))
                .containsExactly("aab");
    }

    @Test
    void takesManyUnicodeClasses() {
        Regex regex = Regex.compile("^" + "[\\pL\\pN]".repeat(200) + "$");

        assertThat(regex.isFoundIn("ä1".repeat(100))).isTrue();
        assertThat(regex.isFoundIn("ä1".repeat(99) + "ä-")).isFalse();
    }

    @Test
    void refusesWhatIsPastTheLimits() {
        assertThat(List.of("a".repeat(20_001), "a{1000}".repeat(51), "(?i)" + "\\pL".repeat(100)))
                .allSatisfy(pattern -> assertThatIllegalArgumentException()
                        .isThrownBy(() -> Regex.compile(pattern))
                        .withMessageContaining("longer than"));
    }
}
