package dev.fieldwise.cli.internal.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.ByteLines;
import dev.fieldwise.handler.internal.protocol.LineProtocol;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Step;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * One run of a command that speaks the line protocol. Requests are written ahead of the answers, so a command that buffers its
 * output works too.
 */
final class LineSession implements AutoCloseable {

    private static final int LONGEST_EXCERPT = 100;

    private final Process process;
    private final Duration patience;
    private final BlockingQueue<Optional<byte[]>> lines = new ArrayBlockingQueue<>(4);
    private final Thread reader = new Thread(this::readAnswers);
    private boolean hung;

    LineSession(List<String> command, List<Scenario> scenarios, Duration patience) {
        this.patience = patience;
        try {
            process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
        for (Thread thread : List.of(reader, new Thread(() -> writeRequests(scenarios)))) {
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** Throws a {@link Breakdown} if the next line does not come, or is no answer. */
    JsonNode nextAnswer() throws InterruptedException {
        Optional<byte[]> line = lines.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
        if (line == null) {
            hung = true;
            throw new Breakdown("the command gave no answer within " + patience.toSeconds() + " s");
        }
        if (line.isEmpty()) {
            throw new Breakdown(
                    process.waitFor(1, TimeUnit.SECONDS)
                            ? "the command exited with code " + process.exitValue() + " before it answered"
                            : "the command closed its output before it answered");
        }
        try {
            JsonNode answer = JsonText.parse(line.get());
            if (Stream.of("object", "conflicts", "error", Step.UNSUPPORTED).anyMatch(answer::has)) {
                return answer;
            }
        } catch (IllegalArgumentException notJson) {
            // It gets the same message as JSON of another shape.
        }
        String excerpt = new String(line.get(), 0, Math.min(line.get().length, LONGEST_EXCERPT), UTF_8);
        throw new Breakdown("the command printed a line that is no answer in JSON: " + excerpt);
    }

    boolean hasHung() {
        return hung;
    }

    @Override
    public void close() {
        reader.interrupt();
        List<ProcessHandle> descendants = process.descendants().toList();
        // Process.destroy would wait to close the pipe that the writer is blocked on.
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    private void writeRequests(List<Scenario> scenarios) {
        try (OutputStream input = process.getOutputStream()) {
            for (Scenario scenario : scenarios) {
                for (Step step : scenario.steps()) {
                    input.write((step.request() + "\n").getBytes(UTF_8));
                    input.flush();
                }
            }
        } catch (IOException gone) {
            // The missing answers will tell.
        }
    }

    private void readAnswers() {
        try (InputStream output = process.getInputStream()) {
            ByteLines printed = new ByteLines(output, LineProtocol.LONGEST_LINE);
            for (byte[] line = printed.next(); line != null; line = printed.next()) {
                lines.put(Optional.of(line));
            }
            lines.put(Optional.empty());
        } catch (IOException | InterruptedException closed) {
            // Nobody waits for an answer any more.
        }
    }
}
