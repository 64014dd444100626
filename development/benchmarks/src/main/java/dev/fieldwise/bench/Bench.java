package dev.fieldwise.bench;

import java.nio.file.Path;
import java.util.List;

/** The entry point of {@code tools/bench}. */
public final class Bench {
    private Bench() {}

    public static void main(String[] args) throws Exception {
        Table table = switch (args[0]) {
            case "calls" -> EngineReport.calls();
            case "engine" -> EngineReport.run();
            case "commands" -> CommandReport.run();
            case "start" -> StartUpReport.run();
            case "server" -> ServerReport.run();
            case "rules" -> EngineReport.rules(args[1], args[2]);
            default ->
                throw new IllegalArgumentException(
                        "usage: tools/bench [calls] [engine] [commands] [start] [server], or rules CRD OBJECT");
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
