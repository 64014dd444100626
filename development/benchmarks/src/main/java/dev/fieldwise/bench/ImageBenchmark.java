package dev.fieldwise.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.Preview;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.ApplyOptions;
import dev.fieldwise.merge.ApplyResult;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.LastAppliedConfig;
import dev.fieldwise.merge.ThreeWayResult;
import dev.fieldwise.schema.Schemas;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;

/** Other work on the {@code image} case. All threads share one field manager and one handler. */
@State(Scope.Thread)
public class ImageBenchmark {
    private static final FieldManager FIELDS = FieldManager.of(Case.DEPLOYMENT);
    private static final ApplyHandler HANDLER = ApplyHandler.of(Schemas.kubernetes());

    private final Case work = Case.named("image");
    private final JsonNode lastApplied = Case.named("noop").config();
    private final JsonNode edited = Case.DEPLOYMENT.merge(work.live(), work.config());

    @Setup
    public void check() {
        Bench.check(copyAndCompare(), "a copy");
        Bench.check(work.changesIn(update()) == 1 && update().toString().contains("\"editor\""), "update");
        Bench.check(work.changesIn(((ApplyResult.Applied) threeWay().outcome()).object()) == 1, "three-way");
        Bench.check(work.changesIn(twoWay().object()) == 1, "two-way");
        Bench.check(work.changesIn(((ApplyResult.Applied) oneThread()).object()) == 1, "apply");
        ObjectNode loaded = HANDLER.read(work.live(), "apps/v1", Subresource.NONE);
        Bench.check(
                new Case(loaded, work.config()).changesIn(((WriteResult.Written) handler()).object()) == 2,
                "the image and the generation");
        Bench.check(preview().fields().size() == 1 && preview().reason().endsWith(".image would change"), "preview");
    }

    @Benchmark
    public boolean copyAndCompare() {
        return work.live().deepCopy().equals(work.live());
    }

    @Benchmark
    public ApplyResult oneThread() {
        return FIELDS.apply(work.live(), work.config(), ApplyOptions.by(Case.MANAGER));
    }

    @Benchmark
    @Threads(2)
    public ApplyResult twoThreads() {
        return oneThread();
    }

    @Benchmark
    public ObjectNode update() {
        return FIELDS.update(work.live(), edited, "editor");
    }

    @Benchmark
    public ThreeWayResult threeWay() {
        return FIELDS.threeWay(
                work.live(), LastAppliedConfig.of(lastApplied), work.config(), ApplyOptions.by(Case.MANAGER));
    }

    @Benchmark
    public ApplyResult.Applied twoWay() {
        return FIELDS.twoWay(work.live(), work.config(), Case.MANAGER, List.of());
    }

    @Benchmark
    public Preview preview() {
        return HANDLER.preview(work.live(), work.config(), Case.MANAGER);
    }

    @Benchmark
    public WriteResult handler() {
        return HANDLER.write(work.live(), WriteRequest.apply(work.config(), Case.MANAGER));
    }
}
