package dev.fieldwise.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.bench.Table.Amount;
import dev.fieldwise.yaml.ManifestWriter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A line of shell that is timed as a whole, with the memory of its largest process. */
record Script(Job job, Path peak) {
    /** It runs in the folder of the work, and must print the mark and end with that code. Only the reference server is within its reach. */
    static Script of(int exitCode, String mark, String line) throws IOException {
        Path peak = Files.createTempFile(Bench.work(), "peak", "");
        String setUp =
                "cd \"$0\"; [ ! -f reference/kubeconfig ] || KUBECONFIG=$PWD/reference/kubeconfig; exec /usr/bin/time -q -f %M -o \"$1\" ";
        return new Script(
                Job.of(
                        Map.of(
                                "PATH",
                                Bench.checkout().resolve("target/apply-cli/bin")
                                        + File.pathSeparator
                                        + System.getenv("PATH")),
                        exitCode,
                        output -> output.contains(mark),
                        "sh",
                        "-c",
                        setUp + line + " 2>&1",
                        Bench.work().toString(),
                        peak.toString()),
                peak);
    }

    static void once(String line) throws Exception {
        run(1, of(0, "", "sh -ec '" + line + "'"));
    }

    static void run(int rounds, Script... scripts) throws Exception {
        Job.run(rounds, Stream.of(scripts).map(Script::job).toArray(Job[]::new));
    }

    static void write(String name, String text) throws IOException {
        Files.writeString(Bench.work().resolve(name), text);
    }

    /** Deployments of the usual case, each with its own name. */
    static String deployments(int count, String image) {
        ObjectNode config = Case.named("noop").config();
        config.withObject("/spec/template/spec/containers/0").put("image", image);
        return ManifestWriter.yaml(IntStream.range(0, count)
                .<JsonNode>mapToObj(index -> config.deepCopy()
                        .set(
                                "metadata",
                                config.objectNode().put("name", "web-" + index).put("namespace", "default")))
                .toList());
    }

    Amount time() {
        return job.medianAfter(0);
    }

    Amount memory() throws IOException {
        return Amount.memory(1024 * Double.parseDouble(Files.readString(peak).strip()));
    }
}
