package dev.fieldwise.merge;

import static dev.fieldwise.merge.Fixtures.SPEC;
import static dev.fieldwise.merge.Fixtures.WIDGET;
import static dev.fieldwise.merge.Fixtures.applied;
import static dev.fieldwise.merge.Fixtures.ownedBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What holds for the three-way and two-way flows, after any history. */
class FlowPropertiesTest {
    private static final FieldManager MANAGER = FieldManager.of(WIDGET);
    private static final ApplyOptions ME = ApplyOptions.by("me");

    @Property(seed = "1", tries = 500)
    void undisturbedThreeWayIsServerSideApply(@ForAll long seed) {
        RandomWidgets random = new RandomWidgets(seed);
        ObjectNode last = random.config();
        ObjectNode live = applied(MANAGER.apply(history(random, null), last, ME.force(true)));
        ObjectNode config = random.config();
        ThreeWayResult result = MANAGER.threeWay(live, LastAppliedConfig.of(last), config, ME);
        assertThat(result.intent().yielded()).isEmpty();
        if (MANAGER.apply(live, config, ME) instanceof ApplyResult.Applied serverSide) {
            assertThat(applied(result.outcome()).path("spec"))
                    .isEqualTo(serverSide.object().path("spec"));
        } else {
            assertThat(result.outcome()).isInstanceOf(ApplyResult.Conflicted.class);
        }
    }

    @Property(seed = "2", tries = 500)
    void repeatingAConfigThreeWayChangesNoValue(@ForAll long seed) {
        RandomWidgets random = new RandomWidgets(seed);
        ObjectNode config = random.config();
        ObjectNode live = history(random, applied(MANAGER.apply(null, config, ME)));
        ObjectNode after = applied(
                MANAGER.threeWay(live, LastAppliedConfig.of(config), config, ME).outcome());
        Comparison change = SPEC.compare(live.path("spec"), after.path("spec"));
        assertThat(change.written().union(change.removed()).paths()).isEmpty();
    }

    @Property(seed = "3", tries = 500)
    void twoWayHoldsItsConfigAndIsIdempotent(@ForAll long seed) {
        RandomWidgets random = new RandomWidgets(seed);
        ObjectNode config = random.config();
        List<FieldPath> remove =
                config.path("spec").has("data") ? List.of() : List.of(FieldPath.parse(".spec.data.k1"));
        ObjectNode once =
                MANAGER.twoWay(history(random, null), config, "ana", remove).object();
        assertThat(SPEC.merge(once.path("spec"), config.path("spec"))).isEqualTo(once.path("spec"));
        assertThat(MANAGER.twoWay(once, config, "ana", remove)).isEqualTo(new ApplyResult.Applied(once, false));
    }

    @Property(seed = "4", tries = 500)
    void applyingWhatWasExtractedChangesNoContent(@ForAll long seed) {
        RandomWidgets random = new RandomWidgets(seed);
        ObjectNode live = history(random, null);
        for (String manager : List.of("ana", "bot", "editor")) {
            ObjectNode config = MANAGER.owners(live).extract(manager);
            assertThat(applied(MANAGER.apply(live, config, ApplyOptions.by(manager)))
                            .path("spec"))
                    .isEqualTo(live.path("spec"));
        }
    }

    @Property(seed = "5", tries = 500)
    void noFlowDropsAForeignFieldExceptBelowARemovedItemOrKey(@ForAll long seed) {
        RandomWidgets random = new RandomWidgets(seed);
        ObjectNode last = random.config();
        ObjectNode live = history(random, applied(MANAGER.apply(null, last, ME)));
        List<JsonNode> before = List.of(live.deepCopy(), last.deepCopy());
        ObjectNode config = random.config();
        FieldSet foreign = Stream.of("ana", "bot", "ci", "editor")
                .map(manager -> ownedBy(manager, live))
                .reduce(FieldSet.EMPTY, FieldSet::union);
        for (ApplyResult result : List.of(
                MANAGER.apply(live, config, ME.force(true)),
                MANAGER.threeWay(live, LastAppliedConfig.of(last), config, ME.force(true))
                        .outcome(),
                MANAGER.twoWay(live, config, "me", List.of()))) {
            FieldSet removed =
                    WIDGET.compare(specOf(live), specOf(applied(result))).removed();
            FieldSet myRemovedNodes = removed.intersection(ownedBy("me", live)).minus(foreign);
            assertThat(removed.intersection(foreign)
                            .minusSubtrees(myRemovedNodes)
                            .paths())
                    .isEmpty();
        }
        assertThat(List.<JsonNode>of(live, last)).isEqualTo(before);
    }

    private static ObjectNode history(RandomWidgets random, ObjectNode start) {
        ObjectNode live = start;
        for (int step = 0; step < 3; step++) {
            live = random.coin()
                    ? MANAGER.update(live, random.config(), "editor")
                    : applied(MANAGER.apply(
                            live,
                            random.config(),
                            ApplyOptions.by(random.manager()).force(true)));
        }
        return live;
    }

    private static JsonNode specOf(JsonNode object) {
        return JsonValues.shallowCopy(object).retain("spec");
    }
}
