package dev.fieldwise.bench;

import java.nio.file.Path;
import java.util.List;

/** The entry point of {@code tools/bench}. */
public final class Bench {
    private Bench() {}

    public static void main(String[] args) throws Exception {
        Table table = switch (args[0]) {
            case "calls" -> EngineReport.calls();
            case "library" -> LibraryReport.run();
            case "engine" -> EngineReport.run();
            case "commands" -> CommandReport.run();
            case "growth" -> GrowthReport.run();
            case "cluster" -> ClusterReport.run();
            case "crd" -> CrdReport.run(Path.of(args[1]), Path.of(args[2]));
            case "verbs" -> VerbReport.run();
            case "start" -> StartUpReport.run();
            case "server" -> ServerReport.run();
            case "rules" -> EngineReport.rules(args[1], args[2]);
            default -> throw new IllegalArgumentException("tools/bench lists the parts at its top");
        };
        System.out.println(table);
    }

    /** Where {@code tools/bench} has put the cases and the Go baseline. */
    static Path work() {
        return Path.of(System.getProperty("bench.work"));
    }

    static Path checkout() {
        return Path.of(System.getProperty("bench.root"));
    }

    static void check(boolean holds, String what) {
        if (!holds) {
            throw new IllegalStateException("the result is wrong: " + what);
        }
    }

    static double median(List<Double> samples) {
        return samples.stream().sorted().toList().get(samples.size() / 2);
    }
}
