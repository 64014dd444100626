package dev.fieldwise.bench;

import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.ApplyOptions;
import dev.fieldwise.merge.ApplyResult;
import dev.fieldwise.merge.FieldManager;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Times an apply that conflicts in every item of a long keyed list, beside one with a tenth of the items. */
final class ConflictGrowth {
    private static final int FEW = 800;
    private static final int MANY = 8_000;
    private static final int WARM_UP_ROUNDS = 150;
    private static final int ROUNDS = 61;

    private final FieldManager fields = FieldManager.of(Case.DEPLOYMENT);
    private final int items;
    private final JsonNode live;
    private final JsonNode config;

    private ConflictGrowth(int items) {
        this.items = items;
        this.live = ((ApplyResult.Applied) fields.apply(null, deployment(items, "theirs", 1), ApplyOptions.by("other")))
                .object();
        this.config = deployment(items, "ours", 1);
    }

    static void addTo(Table table) {
        ConflictGrowth many = new ConflictGrowth(MANY);
        ConflictGrowth few = new ConflictGrowth(FEW);
        List<Double> ofMany = new ArrayList<>();
        List<Double> ofFew = new ArrayList<>();
        while (ofMany.size() < WARM_UP_ROUNDS + ROUNDS) {
            ofMany.add(many.nanoseconds());
            ofFew.add(few.nanoseconds());
        }
        table.atMost("8,000 conflicts in one keyed list, beside 800", warm(ofMany), warm(ofFew), 12);
    }

    /** A Deployment with that many variables of one value, in an order that the seed decides. */
    static ObjectNode deployment(int items, String value, long seed) {
        ObjectNode deployment = Case.named("image").config();
        List<Integer> numbers = IntStream.range(0, items).boxed().collect(toCollection(ArrayList::new));
        Collections.shuffle(numbers, new Random(seed));
        ArrayNode variables =
                deployment.withObject("/spec/template/spec/containers/0").putArray("env");
        numbers.forEach(
                number -> variables.addObject().put("name", "VAR_" + number).put("value", value));
        return deployment;
    }

    /** The mean of as many applies as make 8,000 conflicts, so that both sizes bear their share of the collector's work. */
    private double nanoseconds() {
        int applies = MANY / items;
        long start = System.nanoTime();
        for (int apply = 0; apply < applies; apply++) {
            Bench.check(
                    fields.apply(live, config, ApplyOptions.by(Case.MANAGER)) instanceof ApplyResult.Conflicted result
                            && result.conflicts().size() == items,
                    items + " conflicts");
        }
        return (double) (System.nanoTime() - start) / applies;
    }

    private static Table.Amount warm(List<Double> times) {
        return Table.Amount.time(Bench.median(times.subList(WARM_UP_ROUNDS, times.size())));
    }
}
