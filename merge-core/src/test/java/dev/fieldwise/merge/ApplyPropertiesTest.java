package dev.fieldwise.merge;

import static dev.fieldwise.merge.Fixtures.WIDGET;
import static dev.fieldwise.merge.Fixtures.applied;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What holds at every step of any history of forced applies and updates. */
class ApplyPropertiesTest {
    private static final FieldManager MANAGER = FieldManager.of(WIDGET);

    @Property(seed = "1", tries = 200)
    void aSecondIdenticalApplyChangesNothing(@ForAll long seed) {
        play(seed, (live, config, options) -> {
            ObjectNode once = applied(MANAGER.apply(live, config, options));
            assertThat(MANAGER.apply(once, config, options.force(false)))
                    .isEqualTo(new ApplyResult.Applied(once, false));
        });
    }

    @Property(seed = "2", tries = 200)
    void theResultHoldsTheConfig(@ForAll long seed) {
        play(seed, (live, config, options) -> {
            JsonNode spec = applied(MANAGER.apply(live, config, options)).path("spec");
            assertThat(Fixtures.SPEC.merge(spec, config.path("spec"))).isEqualTo(spec);
        });
    }

    @Property(seed = "3", tries = 200)
    void argumentsNeverChangeEvenWhenTheResultDoes(@ForAll long seed) {
        play(seed, (live, config, options) -> {
            List<JsonNode> before = List.of(live.deepCopy(), config.deepCopy());
            wreck(applied(MANAGER.apply(live, config, options)));
            wreck(MANAGER.update(live, config, "editor"));
            wreck(Fixtures.SPEC.merge(live.path("spec"), config.path("spec")));
            if (MANAGER.apply(live, config, options.force(false)) instanceof ApplyResult.Conflicted conflicted) {
                conflicted
                        .conflicts()
                        .forEach(conflict ->
                                List.of(conflict.live(), conflict.applied()).forEach(ApplyPropertiesTest::wreck));
            }
            assertThat(List.<JsonNode>of(live, config)).isEqualTo(before);
        });
    }

    @Property(seed = "4", tries = 200)
    void wouldChangeSaysWhatAnApplyDoes(@ForAll long seed) {
        play(seed, (live, config, options) -> {
            ApplyResult.Applied once = (ApplyResult.Applied) MANAGER.apply(live, config, options);
            assertThat(MANAGER.wouldChange(live, config, options.manager())).isEqualTo(once.changed());
            assertThat(MANAGER.wouldChange(once.object(), config, options.manager()))
                    .isFalse();
            assertThat(MANAGER.wouldChange(once.object(), config, "newcomer"))
                    .isEqualTo(((ApplyResult.Applied) MANAGER.apply(
                                    once.object(),
                                    config,
                                    ApplyOptions.by("newcomer").force(true)))
                            .changed());
        });
    }

    private static void play(long seed, Check check) {
        RandomWidgets random = new RandomWidgets(seed);
        ObjectNode live = MANAGER.update(null, random.config(), "creator");
        for (int step = 0; step < 6; step++) {
            ObjectNode config = random.config();
            ApplyOptions options = ApplyOptions.by(random.manager()).force(true);
            check.step(live, config, options);
            live = random.coin()
                    ? MANAGER.update(live, config, "editor")
                    : applied(MANAGER.apply(live, config, options));
        }
    }

    private static void wreck(JsonNode value) {
        value.forEach(ApplyPropertiesTest::wreck);
        if (value instanceof ObjectNode map) {
            map.put("wrecked", true);
        } else if (value instanceof ArrayNode list) {
            list.add("wrecked");
        }
    }

    private interface Check {
        void step(ObjectNode live, ObjectNode config, ApplyOptions options);
    }
}
