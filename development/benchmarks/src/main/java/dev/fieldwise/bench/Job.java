package dev.fieldwise.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.bench.Table.Amount;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;

/** Work that is timed again and again, and the nanoseconds of each run. */
record Job(Callable<?> work, List<Double> times) {
    Job(Callable<?> work) {
        this(work, new ArrayList<>());
    }

    /** A whole process, with its exit code, and what its output is like if it has done its work. Its kubeconfig names no cluster. */
    static Job of(Map<String, String> environment, int exitCode, Predicate<String> isRight, String... command)
            throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().putAll(environment);
        Path kubeconfig = Files.writeString(Bench.work().resolve("no-cluster.yaml"), "apiVersion: v1\nkind: Config\n");
        builder.environment().put("KUBECONFIG", kubeconfig.toString());
        return new Job(() -> {
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            Bench.check(process.waitFor() == exitCode && isRight.test(output), String.join(" ", command));
            return output;
        });
    }

    /** Each has its turn in every round, so that other load falls on all alike. */
    static void run(int rounds, Job... jobs) throws Exception {
        for (int round = 0; round < rounds; round++) {
            for (Job job : jobs) {
                long start = System.nanoTime();
                job.work.call();
                job.times.add((double) (System.nanoTime() - start));
            }
        }
    }

    /** The median time, leaving out the first runs. */
    Amount medianAfter(int warmUps) {
        return Amount.time(Bench.median(times.subList(warmUps, times.size())));
    }

    Amount timeOf(int run) {
        return Amount.time(times.get(run));
    }
}
