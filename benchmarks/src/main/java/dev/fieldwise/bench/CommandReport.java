package dev.fieldwise.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.bench.Table.Amount;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.yaml.ManifestWriter;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Times {@code bin/fieldwise} as whole processes. */
final class CommandReport {
    private static final String FIELDWISE =
            Bench.checkout().resolve("bin/fieldwise").toString();
    private static final int START_UPS = 31;
    private static final int DIFFS = 3;
    private static final int ROUNDS = 9;
    private static final int LINES_A_ROUND = 10_000;

    private CommandReport() {}

    /** A command, its exit code, and something that it prints if it has done its work. */
    private record Job(List<String> command, int exitCode, String mark, String javaOptions) {
        double nanoseconds() throws IOException, InterruptedException {
            ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
            builder.environment().put("JAVA_OPTS", javaOptions);
            long start = System.nanoTime();
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            Bench.check(process.waitFor() == exitCode && output.contains(mark), String.join(" ", command));
            return (double) (System.nanoTime() - start);
        }
    }

    static Table run() throws IOException, InterruptedException {
        Table table = new Table();
        String file = Bench.checkout()
                .resolve("apply-cli/src/test/resources/merges/base.yaml")
                .toString();
        List<Amount> startUps = inTurn(
                START_UPS,
                new Job(List.of(FIELDWISE, "apply", "-f", file), 0, "managedFields", ""),
                new Job(
                        List.of(
                                "kubectl",
                                "patch",
                                "--local",
                                "-f",
                                file,
                                "-p",
                                "{\"metadata\":{\"labels\":{\"a\":\"patched\"}}}",
                                "-o",
                                "yaml"),
                        0,
                        "patched",
                        ""));
        table.atMost(
                "`fieldwise apply` of two objects, beside `kubectl patch --local`",
                startUps.get(0),
                startUps.get(1),
                5);
        table.atLeast(
                "`image` through `fieldwise batch`, beside Go's bare merge",
                batch(),
                GoBaseline.of("image").time(),
                4);
        List<Amount> diffs = inTurn(DIFFS, diff(5000), diff(500));
        table.atMost("`fieldwise diff` of 5,000 objects in 512 MB, beside 500", diffs.get(0), diffs.get(1), 12);
        return table;
    }

    /** The median time of each of two jobs, after one run that does not count. */
    private static List<Amount> inTurn(int runs, Job first, Job second) throws IOException, InterruptedException {
        List<Double> firsts = new ArrayList<>();
        List<Double> seconds = new ArrayList<>();
        while (firsts.size() <= runs) {
            firsts.add(first.nanoseconds());
            seconds.add(second.nanoseconds());
        }
        return Stream.of(firsts, seconds)
                .map(times -> Amount.time(Bench.median(times.subList(1, times.size()))))
                .toList();
    }

    /** The median round of a stream of requests. The first rounds warm the process up, and are the slowest. */
    private static Amount batch() throws IOException {
        Case work = Case.named("image");
        ObjectNode request =
                JsonNodeFactory.instance.objectNode().put("op", "apply").put("manager", Case.MANAGER);
        byte[] line = (request.setAll(Map.of("live", work.live(), "input", work.config())) + "\n").getBytes(UTF_8);
        Process batch = new ProcessBuilder(FIELDWISE, "batch")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        CompletableFuture<Void> writing = CompletableFuture.runAsync(() -> {
            try (OutputStream input = new BufferedOutputStream(batch.getOutputStream())) {
                for (int sent = 0; sent <= ROUNDS * LINES_A_ROUND; sent++) {
                    input.write(line);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        BufferedReader answers = batch.inputReader(UTF_8);
        String first = answers.readLine();
        Bench.check(
                JsonText.parse(first)
                        .path("object")
                        .findValues("image")
                        .equals(work.config().findValues("image")),
                "batch");
        List<Double> rounds = new ArrayList<>();
        while (rounds.size() < ROUNDS) {
            long start = System.nanoTime();
            Bench.check(
                    answers.lines()
                                    .limit(LINES_A_ROUND)
                                    .filter(answer -> answer.length() == first.length())
                                    .count()
                            == LINES_A_ROUND,
                    "batch");
            rounds.add((double) (System.nanoTime() - start) / LINES_A_ROUND);
        }
        writing.join();
        return Amount.time(Bench.median(rounds));
    }

    /** Two folders with a Deployment in each file. Every tenth has a new image. */
    private static Job diff(int objects) throws IOException {
        List<String> command = new ArrayList<>(List.of(FIELDWISE, "diff"));
        for (String side : List.of("noop", "image")) {
            Path folder = Files.createDirectory(Bench.work().resolve(side + objects));
            List<ObjectNode> configs =
                    List.of(Case.named(side).config(), Case.named("noop").config());
            for (int index = 0; index < objects; index++) {
                ObjectNode config = configs.get(Math.min(index % 10, 1));
                config.withObjectProperty("metadata").put("name", "web-" + index);
                Files.writeString(folder.resolve(index + ".yaml"), ManifestWriter.yaml(List.of(config)));
            }
            command.add(folder.toString());
        }
        return new Job(command, 1, "web-" + (objects - 10) + " (modified)", "-Xmx512m");
    }
}
