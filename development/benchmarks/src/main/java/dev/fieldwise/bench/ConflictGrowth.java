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

    private ConflictGrowth() {}

    static void addTo(Table table) throws Exception {
        Job many = conflicting(MANY);
        Job few = conflicting(FEW);
        Job.run(WARM_UP_ROUNDS + ROUNDS, many, few);
        Table.Amount ofFew = Table.Amount.time(few.medianAfter(WARM_UP_ROUNDS).value() * FEW / MANY);
        table.atMost("8,000 conflicts in one keyed list, beside 800", many.medianAfter(WARM_UP_ROUNDS), ofFew, 12);
    }

    /** As many applies as make 8,000 conflicts, so that both sizes bear their share of the collector's work. */
    private static Job conflicting(int items) {
        FieldManager fields = FieldManager.of(Case.DEPLOYMENT);
        JsonNode live = ((ApplyResult.Applied)
                        fields.apply(null, deployment(items, "theirs", 1), ApplyOptions.by("other")))
                .object();
        JsonNode config = deployment(items, "ours", 1);
        return new Job(() -> {
            for (int apply = 0; apply < MANY / items; apply++) {
                ApplyResult result = fields.apply(live, config, ApplyOptions.by(Case.MANAGER));
                Bench.check(
                        result instanceof ApplyResult.Conflicted all
                                && all.conflicts().size() == items,
                        items + " conflicts");
            }
            return items;
        });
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
}
