package dev.fieldwise.cli.internal.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.yaml.ManifestReader;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** A run of a program on the PATH, which is given no input. */
public record Program(List<String> command, Map<String, String> environment) {
    @SuppressWarnings("ArrayRecordComponent")
    public record Outcome(int exitCode, byte[] output, String errors) {
        public String text() {
            return new String(output, UTF_8);
        }
    }

    public static Program of(String... command) {
        return new Program(List.of(command), Map.of());
    }

    /** It is empty if there is no such program. */
    public Optional<Outcome> run() {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().putAll(environment);
        Process process;
        try {
            process = builder.start();
        } catch (IOException missing) {
            return Optional.empty();
        }
        FutureTask<byte[]> errors = new FutureTask<>(() -> {
            process.getOutputStream().close();
            return process.getErrorStream().readAllBytes();
        });
        new Thread(errors).start();
        try {
            byte[] output = process.getInputStream().readNBytes(ManifestReader.LARGEST_FILE + 1);
            if (output.length > ManifestReader.LARGEST_FILE) {
                throw new BadInputException(
                        command.get(0) + " printed more than " + (ManifestReader.LARGEST_FILE >> 20) + " MiB");
            }
            return Optional.of(new Outcome(process.waitFor(), output, new String(errors.get(), UTF_8).strip()));
        } catch (IOException | ExecutionException | InterruptedException e) {
            throw new BadInputException("the output of " + command.get(0) + " could not be read");
        } finally {
            process.destroyForcibly();
        }
    }
}
