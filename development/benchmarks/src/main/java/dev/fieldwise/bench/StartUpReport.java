package dev.fieldwise.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.bench.Table.Amount;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times the command of a freshly unpacked archive, with no warm-up and no pause. */
final class StartUpReport {
    private static final int RUNS = 61;

    private StartUpReport() {}

    /** A command, something that it prints if it has done its work, and the nanoseconds of each run. */
    private record Job(List<String> command, String mark, List<Double> times) {
        Job(String mark, String... command) {
            this(List.of(command), mark, new ArrayList<>());
        }

        void run() throws IOException, InterruptedException {
            ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
            builder.environment().remove("JAVA_OPTS");
            builder.environment()
                    .put("XDG_CACHE_HOME", Bench.work().resolve("cache").toString());
            builder.environment()
                    .put("KUBECONFIG", Bench.work().resolve("empty-kubeconfig").toString());
            long start = System.nanoTime();
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            Bench.check(process.waitFor() == 0 && output.contains(mark), String.join(" ", command));
            times.add((double) (System.nanoTime() - start));
        }

        Amount medianAfterTheFirst() {
            return Amount.time(Bench.median(times.subList(1, times.size())));
        }
    }

    static Table run() throws IOException, InterruptedException {
        Files.writeString(Bench.work().resolve("empty-kubeconfig"), "{\"apiVersion\": \"v1\", \"kind\": \"Config\"}");
        String fieldwise = unpack().resolve("bin/fieldwise").toString();
        String file = Bench.checkout()
                .resolve("apply-cli/src/test/resources/merges/base.yaml")
                .toString();
        String patch = "{\"metadata\":{\"labels\":{\"a\":\"patched\"}}}";
        Job apply = new Job("managedFields", fieldwise, "apply", "-f", file);
        Job kubectl = new Job("patched", "kubectl", "patch", "--local", "-f", file, "-p", patch, "-o", "yaml");
        Job version = new Job("Kubernetes", fieldwise, "--version");
        Job help = new Job("Exit codes", fieldwise, "--help");
        for (int run = 0; run <= RUNS; run++) {
            for (Job job : List.of(apply, kubectl, version, help)) {
                job.run();
            }
        }

        Table table = new Table();
        Amount beside = kubectl.medianAfterTheFirst();
        table.atMost(
                "`fieldwise apply` of two objects after the first run, beside `kubectl patch --local`",
                apply.medianAfterTheFirst(),
                beside,
                3.5);
        table.row("its first run", Amount.time(apply.times().get(0)), beside);
        table.row(
                "its second, while the class archive is being made",
                Amount.time(apply.times().get(1)),
                beside);
        table.row("`fieldwise --version`", version.medianAfterTheFirst(), beside);
        table.row("`fieldwise --help`", help.medianAfterTheFirst(), beside);
        return table;
    }

    private static Path unpack() throws IOException, InterruptedException {
        Path home = Files.createTempDirectory(Bench.work(), "unpacked");
        try (Stream<Path> built = Files.list(Bench.checkout().resolve("apply-cli/target"))) {
            Path archive = built.filter(file -> file.toString().endsWith(".tar.gz"))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("there is no archive; run mvn package"));
            new Job("", "tar", "-xzf", archive.toString(), "-C", home.toString(), "--strip-components=1").run();
        }
        return home;
    }
}
