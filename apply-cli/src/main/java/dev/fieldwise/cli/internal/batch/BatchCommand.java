package dev.fieldwise.cli.internal.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.ByteLines;
import dev.fieldwise.cli.internal.common.ClusterOptions;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.ExitCode;
import dev.fieldwise.cli.internal.common.Heap;
import dev.fieldwise.cli.internal.common.SchemaOptions;
import dev.fieldwise.handler.internal.protocol.LineProtocol;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.merge.internal.CompactJson;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code fieldwise batch}. */
@Command(
        name = "batch",
        description =
                "Answer write requests, one JSON line each, from standard input. docs/commands/batch.md has the format.",
        footerHeading = "%nExample:%n",
        footer = "  fieldwise batch < requests.jsonl > answers.jsonl")
public final class BatchCommand implements Callable<Integer> {
    @Mixin
    ClusterOptions clusterOptions = new ClusterOptions();

    @Mixin
    SchemaOptions schemaOptions = new SchemaOptions();

    private final Console console;

    public BatchCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        LineProtocol protocol = new LineProtocol(
                schemaOptions.load(console, Manifests.NONE), clusterOptions::configure, clusterOptions.onlyWarns());
        ByteLines lines = new ByteLines(console.takeInput(), LineProtocol.LONGEST_LINE);
        for (byte[] line = lines.next(); line != null; line = lines.next()) {
            // An answer is seldom much longer than its request.
            StringBuilder answer = new StringBuilder(line.length);
            CompactJson.UNSORTED.append(answer, answer(protocol, line));
            console.write(answer.append('\n').toString().getBytes(UTF_8));
            if (console.out().checkError()) {
                break;
            }
        }
        return ExitCode.DONE;
    }

    private static JsonNode answer(LineProtocol protocol, byte[] line) {
        try {
            return protocol.answer(line);
        } catch (OutOfMemoryError e) {
            return LineProtocol.error(500, Heap.shortage());
        }
    }
}
