package dev.fieldwise.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/** The time and allocation of one apply in Kubernetes' own library: the best of five runs. */
record GoBaseline(Table.Amount time, Table.Amount allocation) {
    static GoBaseline of(String name) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(Bench.work() + "/baseline", Bench.work().toString()));
        command.addAll(Collections.nCopies(5, name));
        Process go = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        // Such as "image 1500000 ns/op 700000 B/op".
        List<List<String>> runs = go.inputReader(UTF_8)
                .lines()
                .map(line -> List.of(line.split(" ")))
                .toList();
        IntFunction<Double> least = column -> Collections.min(
                runs.stream().map(words -> Double.valueOf(words.get(column))).toList());
        return new GoBaseline(Table.Amount.time(least.apply(1)), Table.Amount.memory(least.apply(3)));
    }
}
