package dev.fieldwise.cli.internal.batch;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.merge.internal.CompactJson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code fieldwise batch}. */
@Command(
        name = "batch",
        description =
                "Answer write requests, one JSON line each, from standard input. docs/line-protocol.md has the format.",
        footerHeading = "%nExample:%n",
        footer = "  fieldwise batch < requests.jsonl > answers.jsonl")
public final class BatchCommand implements Callable<Integer> {
    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    private final Console console;

    public BatchCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        LineProtocol protocol = new LineProtocol(schemaOptions.load(new InputFiles(console), List.of()));
        // Lines are split as bytes, so that one with broken UTF-8 spoils no other.
        BufferedReader lines =
                new BufferedReader(new InputStreamReader(console.takeInput(), StandardCharsets.ISO_8859_1));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            JsonNode answer = protocol.answer(line.getBytes(StandardCharsets.ISO_8859_1));
            console.out().append(CompactJson.UNSORTED.print(answer)).append('\n');
            if (console.out().checkError()) { // which also flushes
                break;
            }
        }
        return ExitCode.DONE;
    }
}
