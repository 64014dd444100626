package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.Terminal;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command, in this process. */
record Run(int exitCode, String out, String err) {
    static Run of(Object... args) {
        return withInput("", args);
    }

    static Run withInput(String input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, Terminal.NONE);
        int exitCode = Main.run(console, Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Run(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The objects that a successful run printed. */
    List<JsonNode> objects() {
        assertThat(exitCode).as(err).isZero();
        return new ManifestReader(warning -> {})
                .read("output", out).stream().map(Document::value).toList();
    }

    JsonNode object() {
        assertThat(objects()).hasSize(1);
        return objects().get(0);
    }

    /** What a failed run said, once it is known to have printed no result and no stack trace. */
    String failure(int expectedCode) {
        assertThat(exitCode).as(err).isEqualTo(expectedCode);
        assertThat(out).isEmpty();
        assertThat(err).doesNotContain("Exception");
        return err;
    }
}
