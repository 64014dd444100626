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
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Times {@code bin/fieldwise} on large inputs, as whole processes. */
final class CommandReport {
    private static final String FIELDWISE =
            Bench.checkout().resolve("bin/fieldwise").toString();
    private static final int OBJECTS = 5_000;
    private static final int DIFFS = 5;
    private static final int ROUNDS = 9;
    private static final int LINES_A_ROUND = 10_000;

    private CommandReport() {}

    /** A command, its exit code, and what its output is like if it has done its work. */
    private record Job(List<String> command, int exitCode, Predicate<String> isRight) {
        double nanoseconds() throws IOException, InterruptedException {
            ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
            builder.environment().put("JAVA_OPTS", "-Xmx512m");
            long start = System.nanoTime();
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            Bench.check(process.waitFor() == exitCode && isRight.test(output), String.join(" ", command));
            return (double) (System.nanoTime() - start);
        }
    }

    static Table run() throws IOException, InterruptedException {
        Table table = new Table();
        table.atLeast(
                "`image` through `fieldwise batch`, beside Go's bare merge",
                batch(),
                GoBaseline.of("image").time(),
                5);
        String before = folder("noop");
        String after = folder("image");
        List<Amount> folders = inTurn(
                new Job(List.of(FIELDWISE, "diff", before, after), 1, holding(" (modified)", OBJECTS / 10)),
                label(before, after));
        table.atMost(
                "`fieldwise diff` of two folders of 5,000 objects, beside `kubectl label --local` on both",
                folders.get(0),
                folders.get(1),
                1);
        List<Amount> lists = inTurn(diffOfShuffled(20_000), diffOfShuffled(2_000));
        table.atMost(
                "`fieldwise diff` of a shuffled keyed list of 20,000, beside 2,000", lists.get(0), lists.get(1), 15);
        ConflictGrowth.addTo(table);
        return table;
    }

    /** The median time of each of two jobs, after one run that does not count. */
    private static List<Amount> inTurn(Job first, Job second) throws IOException, InterruptedException {
        List<Double> firsts = new ArrayList<>();
        List<Double> seconds = new ArrayList<>();
        while (firsts.size() <= DIFFS) {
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

    /** kubectl prints only names, so nearly all of its time goes to reading. Its kubeconfig names no cluster. */
    private static Job label(String before, String after) throws IOException {
        Path kubeconfig = Files.writeString(Bench.work().resolve("no-cluster.yaml"), "apiVersion: v1\nkind: Config\n");
        return new Job(
                List.of(
                        "kubectl",
                        "--kubeconfig=" + kubeconfig,
                        "label",
                        "--local",
                        "-f",
                        before,
                        "-f",
                        after,
                        "a=b",
                        "-o",
                        "name"),
                0,
                holding("/web-", 2 * OBJECTS));
    }

    private static Job diffOfShuffled(int items) throws IOException {
        List<String> command = new ArrayList<>(List.of(FIELDWISE, "diff"));
        for (int seed : List.of(1, 2)) {
            Path file = Bench.work().resolve("shuffled-" + items + "-" + seed + ".yaml");
            Files.writeString(file, ManifestWriter.yaml(List.of(ConflictGrowth.deployment(items, "v", seed))));
            command.add(file.toString());
        }
        return new Job(command, 1, holding(".env: reordered", 1));
    }

    private static Predicate<String> holding(String mark, int lines) {
        return output -> output.lines().filter(line -> line.contains(mark)).count() == lines;
    }
}
