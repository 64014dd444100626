package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
    /** One that failed early would leave its classes out of the archive, and nothing else would show it. */
    @Test
    void everyCommandDoesItsWork(@TempDir Path folder) throws IOException {
        assertThat(Training.runIn(folder))
                .containsExactly(0, 0, 0, 0, 0, 0, 3, 1, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 3, 1, 0, 1, 0, 0, 0);
    }

    @Test
    void theShortCutsPrintWhatTheWholeParserDoes() {
        assertThat(Run.of("--help")).isEqualTo(Run.of("--help", "--version"));
        assertThat(Run.of("--version")).isEqualTo(Run.of("--version", "--"));
    }
}
