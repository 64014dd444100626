package dev.fieldwise.bench;

import com.sun.management.ThreadMXBean;
import dev.fieldwise.bench.LibraryCalls.Call;
import dev.fieldwise.bench.Table.Amount;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/** Times the library's calls in turn in one JVM, as a program that makes many of them would, on an object and one ten times its size. */
final class LibraryReport {
    private static final int FEW_PARTS = 4;
    private static final int GROWTH = 10;
    private static final int WARM_UP_ROUNDS = 200;
    private static final int ROUNDS = 41;

    /** The first of these finds the caches full of another call. */
    private static final int CALLS_A_TURN = 8;

    private LibraryReport() {}

    static Table run() throws Exception {
        List<Call> calls = new ArrayList<>(LibraryCalls.of(new Workload(FEW_PARTS)));
        int count = calls.size();
        calls.addAll(LibraryCalls.of(new Workload(GROWTH * FEW_PARTS)));
        for (Call call : calls) {
            Bench.check(String.valueOf(call.work().call()).contains(call.mark()), call.name());
        }
        Job[] jobs = calls.stream().map(call -> turnOf(call)).toArray(Job[]::new);
        Job.run(WARM_UP_ROUNDS + ROUNDS, jobs);

        Table table = new Table("call", "4 parts", "40 parts", "growth", "allocation at 40");
        for (int index = 0; index < count; index++) {
            Amount small = timeOfOne(jobs[index]);
            Amount large = timeOfOne(jobs[count + index]);
            table.row(
                    calls.get(index).name(),
                    small,
                    large,
                    "%.1f".formatted(large.value() / small.value()),
                    allocationOf(calls.get(count + index)));
        }
        return table;
    }

    private static Job turnOf(Call call) {
        return new Job(() -> {
            List<Object> results = new ArrayList<>();
            while (results.size() < CALLS_A_TURN) {
                results.add(call.work().call());
            }
            return results;
        });
    }

    private static Amount timeOfOne(Job turns) {
        return Amount.time(turns.medianAfter(WARM_UP_ROUNDS).value() / CALLS_A_TURN);
    }

    private static Amount allocationOf(Call call) throws Exception {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        call.work().call();
        return Amount.memory((double) (threads.getCurrentThreadAllocatedBytes() - before));
    }
}
