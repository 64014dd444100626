package dev.fieldwise.bench;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.bench.Table.Amount;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the JMH benchmarks, each right after what it is held against. On both sides the best second counts, since other load only ever adds time. */
final class EngineReport {
    private EngineReport() {}

    private record Score(Amount time, Amount allocation) {}

    static Table run() throws IOException, RunnerException {
        Table table = new Table();
        Map<String, Amount> times = new HashMap<>();
        for (String name : Case.FILED) {
            GoBaseline go = GoBaseline.of(name);
            Score ours = apply(name);
            times.put(name, ours.time);
            table.atLeast("apply `" + name + "`, beside Go: time", ours.time, go.time(), 10);
            table.atLeast("apply `" + name + "`, beside Go: allocation", ours.allocation, go.allocation(), 4);
        }
        table.atMost(
                "10,000 sorted items, beside 1,000",
                requireNonNull(times.get("list10000")),
                requireNonNull(times.get("list1000")),
                12);
        table.atMost(
                "10,000 unsorted items, beside 1,000",
                requireNonNull(times.get("shuf10000")),
                apply("shuf1000").time,
                12);
        table.atMost(
                "10,000 list keys of one hash code, beside ordinary ones",
                apply("env-colliding").time,
                apply("env-plain").time,
                5);
        table.atMost(
                "10,000 map keys of one hash code, beside ordinary ones",
                apply("labels-colliding").time,
                apply("labels-plain").time,
                5);
        Amount one = time("oneThread");
        table.atMost("`image`, beside `deepCopy()` and `equals()`", one, time("copyAndCompare"), 8);
        table.atLeast(
                "time per apply with two threads, beside one",
                Amount.time(time("twoThreads").value() / 2),
                one,
                1.7);
        table.row("`image` as an update", time("update"));
        table.row("`image` as a three-way apply", time("threeWay"));
        table.row("`image` as a two-way apply", time("twoWay"));
        return table;
    }

    /** What users call. */
    static Table calls() throws IOException, RunnerException {
        Table table = new Table();
        List<Amount> ours = new ArrayList<>();
        List<Amount> ofGo = new ArrayList<>();
        for (String method : List.of("oneThread", "handler", "preview")) {
            ofGo.add(GoBaseline.of("image").time());
            ours.add(settled(only(method)));
        }
        Amount go = Collections.min(ofGo, Comparator.comparingDouble(Amount::value));
        table.atLeast("`FieldManager.apply`, beside Go's bare merge", ours.get(0), go, 35);
        table.atLeast("`ApplyHandler.write`, beside the same", ours.get(1), go, 18);
        table.atLeast("`preview`, beside the same", ours.get(2), go, 18);
        table.row(
                "`preview` under 60 policies that all match",
                settled(only("previewUnderPolicies").param("resource", "deployments")));
        table.atMost(
                "`preview` under 60 policies for other kinds, beside none",
                settled(only("previewUnderPolicies").param("resource", "statefulsets")),
                ours.get(2),
                1.1);
        table.atMost("`ResourceType.apply`, beside `FieldManager.apply`", settled(only("plain")), ours.get(0), 2);
        Amount sdk = settled(only("operatorSdk").param("cpu", "250m"));
        table.atMost(
                "the matcher on an unchanged object, beside the Operator SDK's",
                settled(only("fieldwise").param("cpu", "250m")),
                sdk,
                1);
        table.atMost("the same object again", settled(only("fieldwiseAgain").param("cpu", "250m")), sdk, 0.5);
        return table;
    }

    static Table rules(String crd, String object) throws RunnerException {
        Table table = new Table();
        for (String method : List.of("create", "change")) {
            String files = crd + File.pathSeparator + object;
            Score with = score(only(method).param("files", files).param("withRules", "true"));
            Score without = score(only(method).param("files", files).param("withRules", "false"));
            table.atMost("`" + method + "` with the CRD's rules, beside without", with.time, without.time, 3);
        }
        return table;
    }

    private static Score apply(String name) throws RunnerException {
        return score(only("apply").param("name", name));
    }

    private static ChainedOptionsBuilder only(String method) {
        System.err.println("timing " + method);
        return new OptionsBuilder().include("\\." + method + "$");
    }

    private static Amount time(String method) throws RunnerException {
        return score(only(method)).time;
    }

    /** On 2 cores the compiler takes some 15 s over all that a write runs. */
    private static Amount settled(ChainedOptionsBuilder benchmark) throws RunnerException {
        return score(benchmark, 20, 15).time;
    }

    private static Score score(ChainedOptionsBuilder benchmark) throws RunnerException {
        return score(benchmark, 10, 5);
    }

    private static Score score(ChainedOptionsBuilder benchmark, int warmUpSeconds, int seconds) throws RunnerException {
        RunResult result = new Runner(benchmark
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(1)
                        .jvmArgsAppend("-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch")
                        .warmupIterations(warmUpSeconds)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(seconds)
                        .measurementTime(TimeValue.seconds(1))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
        return new Score(
                Amount.time(result.getPrimaryResult().getStatistics().getMin()),
                Amount.memory(requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                        .getScore()));
    }
}
