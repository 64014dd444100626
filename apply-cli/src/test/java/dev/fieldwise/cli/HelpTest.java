package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HelpTest {
    static Stream<String> commands() {
        return Pattern.compile("(?m)^  ([a-z]+)  ")
                .matcher(Run.of("--help").out())
                .results()
                .map(line -> line.group(1));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasAnExampleAndCompletion(String command) {
        assertThat(Run.of(command, "--help").out()).containsPattern("(?s)Examples?:.*fieldwise " + command);
        assertThat(Run.of("completion").out()).contains("_picocli_fieldwise_" + command);
    }

    @Test
    void theVersionNamesTheBundledRelease() {
        assertThat(Run.of("--version").out())
                .matches("fieldwise \\d\\S+ \\(Kubernetes 1.32 to 1.37, by default 1.34\\)\\R");
    }

    @Test
    void suggestsACommand() {
        assertThat(Run.of("marge").failure(2)).contains("merge");
    }
}
