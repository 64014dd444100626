package dev.fieldwise.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands in the docs' {@code console} blocks, and holds their output to what stands below them. */
class WalkThroughTest {
    private static final Pattern BLOCK = Pattern.compile("(?s)```console\n(.*?)```");

    @Test
    void printsWhatTheWalkThroughShows(@TempDir Path temp) throws Exception {
        String transcript = BLOCK.matcher(Files.readString(Path.of("../docs/walk-through.md")))
                .results()
                .map(block -> block.group(1))
                .collect(joining());
        String script = transcript
                .lines()
                .filter(line -> line.startsWith("$ "))
                .map(line -> "status=$?; cat <<'END'\n" + line + "\nEND\n(exit $status); " + line.substring(2))
                .collect(joining("\n"));

        Run run = new Shell(temp)
                .run("exec 2>&1; cp '%s'/*.yaml .\n%s"
                        .formatted(Path.of("../examples").toAbsolutePath(), script));

        assertThat(script).contains("fieldwise merge");
        assertThat(run.out()).isEqualTo(transcript);
    }
}
