package dev.fieldwise.bench;

import dev.fieldwise.bench.Table.Amount;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** Times the command of a freshly unpacked archive, with no warm-up and no pause. */
final class StartUpReport {
    private static final int RUNS = 61;

    private StartUpReport() {}

    static Table run() throws Exception {
        String fieldwise = unpack().resolve("bin/fieldwise").toString();
        String file = Bench.checkout()
                .resolve("apply-cli/src/test/resources/merges/base.yaml")
                .toString();
        String patch = "{\"metadata\":{\"labels\":{\"a\":\"patched\"}}}";
        Job apply = job("managedFields", fieldwise, "apply", "-f", file);
        Job kubectl = job("patched", "kubectl", "patch", "--local", "-f", file, "-p", patch, "-o", "yaml");
        Job version = job("Kubernetes", fieldwise, "--version");
        Job help = job("Exit codes", fieldwise, "--help");
        Job.run(RUNS + 1, apply, kubectl, version, help);

        Table table = new Table();
        Amount beside = kubectl.medianAfter(1);
        table.atMost(
                "`fieldwise apply` of two objects after the first run, beside `kubectl patch --local`",
                apply.medianAfter(1),
                beside,
                3);
        table.row("its first run", apply.timeOf(0), beside);
        table.row("its second, while the class archive is being made", apply.timeOf(1), beside);
        table.row("`fieldwise --version`", version.medianAfter(1), beside);
        table.row("`fieldwise --help`", help.medianAfter(1), beside);
        return table;
    }

    private static Path unpack() throws Exception {
        Path home = Files.createTempDirectory(Bench.work(), "unpacked");
        try (Stream<Path> built = Files.list(Bench.checkout().resolve("apply-cli/target"))) {
            Path archive = built.filter(file -> file.toString().endsWith(".tar.gz"))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("there is no archive; run mvn package"));
            Job.run(1, job("", "tar", "-xzf", archive.toString(), "-C", home.toString(), "--strip-components=1"));
        }
        return home;
    }

    /** A command that prints the mark if it has done its work. */
    private static Job job(String mark, String... command) throws IOException {
        return Job.of(
                Map.of(
                        "JAVA_OPTS",
                        "",
                        "XDG_CACHE_HOME",
                        Bench.work().resolve("cache").toString()),
                0,
                output -> output.contains(mark),
                command);
    }
}
