package dev.fieldwise.model.internal.formats;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StringFormatsTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    static Stream<String> recorded() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/string-formats.txt")).stream()
                .skip(1);
    }

    @ParameterizedTest
    @MethodSource("recorded")
    void answersAsTheServerDid(String line) throws IOException {
        String[] cells = line.split(" +", 3);

        assertThat(StringFormats.allows(cells[0], JSON.readTree(cells[2]).textValue()))
                .isEqualTo(cells[1].equals("accepts"));
    }

    @ParameterizedTest
    @CsvSource({"1h2m3.5s, PT1H2M3.5S", "-1.5h, PT-90M", "0, PT0S", "2 weeks, P14D", "1 hour 5 min, PT65M"})
    void readsDurations(String text, Duration expected) {
        assertThat(Durations.parse(text)).contains(expected);
    }

    @Test
    void aLongTextIsRefusedWithoutOverflowingTheStack() {
        for (String format : List.of("uri", "email", "hostname", "duration", "date-time", "ipv6", "byte")) {
            assertThat(List.of("a.", "\"a\" ", "(", "1"))
                    .noneMatch(part -> StringFormats.allows(format, part.repeat(50_000) + "!"));
        }
    }
}
