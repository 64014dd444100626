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
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** Times {@code bin/fieldwise} on large inputs, as whole processes. */
final class CommandReport {
    private static final String FIELDWISE =
            Bench.checkout().resolve("bin/fieldwise").toString();
    private static final int OBJECTS = 2_500;
    private static final int DIFFS = 5;
    private static final int ROUNDS = 9;
    private static final int LINES_A_ROUND = 10_000;

    private CommandReport() {}

    static Table run() throws Exception {
        Table table = new Table();
        table.atLeast(
                "`image` through `fieldwise batch`, beside Go's bare merge",
                batch(),
                GoBaseline.of("image").time(),
                8);
        String before = folder("noop");
        String after = folder("image");
        Job diff = job(1, " (modified)", OBJECTS / 10, FIELDWISE, "diff", before, after);

        Job label = job(
                0,
                "\"a\": \"b\"",
                2 * OBJECTS,
                "kubectl",
                "label",
                "--local",
                "-f",
                before,
                "-f",
                after,
                "a=b",
                "-ojson");
        Job.run(1 + DIFFS, diff, label);
        table.atMost(
                "`fieldwise diff` of two folders of 2,500 files, beside `kubectl label --local -o json` on both",
                diff.medianAfter(1),
                label.medianAfter(1),
                0.6);
        Job many = diffOfShuffled(20_000);
        Job few = diffOfShuffled(2_000);
        Job.run(1 + DIFFS, many, few);
        table.atMost(
                "`fieldwise diff` of a shuffled keyed list of 20,000, beside 2,000",
                many.medianAfter(1),
                few.medianAfter(1),
                15);
        ConflictGrowth.addTo(table);
        return table;
    }

    /** The median round of a stream of requests. The first rounds warm the process up, and are the slowest. */
    private static Amount batch() throws Exception {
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
        Job round = new Job(() -> {
            long right = answers.lines()
                    .limit(LINES_A_ROUND)
                    .filter(answer -> answer.length() == first.length())
                    .count();
            Bench.check(right == LINES_A_ROUND, "batch");
            return right;
        });
        Job.run(ROUNDS, round);
        writing.join();
        return Amount.time(round.medianAfter(0).value() / LINES_A_ROUND);
    }

    /** A folder with a Deployment in each file. Every tenth is the case's config, and the rest are that of {@code noop}. */
    private static String folder(String name) throws IOException {
        Path folder = Files.createDirectory(Bench.work().resolve(name + OBJECTS));
        List<ObjectNode> configs =
                List.of(Case.named(name).config(), Case.named("noop").config());
        for (int index = 0; index < OBJECTS; index++) {
            ObjectNode config = configs.get(Math.min(index % 10, 1));
            config.withObjectProperty("metadata").put("name", "web-" + index);
            Files.writeString(folder.resolve(index + ".yaml"), ManifestWriter.yaml(List.of(config)));
        }
        return folder.toString();
    }

    private static Job diffOfShuffled(int items) throws IOException {
        return job(1, ".env: reordered", 1, FIELDWISE, "diff", shuffled(items, 1), shuffled(items, 2));
    }

    private static String shuffled(int items, int seed) throws IOException {
        Path file = Bench.work().resolve("shuffled-" + items + "-" + seed + ".yaml");
        return Files.writeString(file, ManifestWriter.yaml(List.of(ConflictGrowth.deployment(items, "v", seed))))
                .toString();
    }

    /** A command that prints the mark on that many lines if it has done its work. */
    private static Job job(int exitCode, String mark, int lines, String... command) throws IOException {
        Predicate<String> isRight =
                output -> output.lines().filter(line -> line.contains(mark)).count() == lines;
        return Job.of(Map.of("JAVA_OPTS", "-Xmx512m"), exitCode, isRight, command);
    }
}
