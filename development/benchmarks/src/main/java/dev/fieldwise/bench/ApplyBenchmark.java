package dev.fieldwise.bench;

import dev.fieldwise.merge.ApplyOptions;
import dev.fieldwise.merge.ApplyResult;
import dev.fieldwise.merge.FieldManager;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The work that the Go baseline times: decode ownership, check both objects, merge, prune, find conflicts, encode ownership. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the state up
public class ApplyBenchmark {
    private static final FieldManager FIELDS = FieldManager.of(Case.DEPLOYMENT);

    /** Any that {@link Case#named} takes. */
    @Param("image")
    public String name;

    private Case work;

    @Setup
    public void load() {
        work = Case.named(name);
        if (apply() instanceof ApplyResult.Applied applied) {
            Bench.check(
                    !name.equals("conflict") && work.changesIn(applied.object()) == (name.equals("noop") ? 0 : 1),
                    name);
        } else {
            Bench.check(name.equals("conflict") && apply().toString().contains(".spec.replicas"), name);
        }
    }

    @Benchmark
    public ApplyResult apply() {
        return FIELDS.apply(work.live(), work.config(), ApplyOptions.by(Case.MANAGER));
    }
}
