package dev.fieldwise.merge;

import static dev.fieldwise.merge.Fixtures.applied;
import static dev.fieldwise.merge.Fixtures.conflicts;
import static dev.fieldwise.merge.Fixtures.json;
import static dev.fieldwise.merge.Fixtures.widget;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Corners of the three-way and two-way applies that a vector, which shows no intent and no message, cannot. */
class FlowsTest {
    private static final FieldManager FIELDS = FieldManager.of(Fixtures.WIDGET);
    private static final ApplyOptions ME = ApplyOptions.by("me");

    @Test
    void anEmptyMapInTheConfigStaysInTheIntentWhateverOthersPutThere() {
        ObjectNode config = widget("{data: {}}");
        JsonNode live = edited(config, "{data: {k: 'theirs'}}");

        ThreeWayResult result = FIELDS.threeWay(live, LastAppliedConfig.of(config), config, ME);

        assertThat(result.intent().config()).isEqualTo(config);
        assertThat(result.intent().yielded()).isEmpty();
        assertThat(applied(result.outcome()).path("spec")).isEqualTo(live.path("spec"));
    }

    @Test
    void aChangeToWhatAnotherRemovedIsAConflictBesideOneOfOwnership() {
        ObjectNode last = widget("{a: '1', b: '1'}");

        ThreeWayResult result =
                FIELDS.threeWay(edited(last, "{a: '2'}"), LastAppliedConfig.of(last), widget("{a: '3', b: '3'}"), ME);

        assertThat(conflicts(result.outcome()))
                .extracting(Conflict::toString)
                .containsExactly(".spec.a is owned by \"other\" using v1", ".spec.b has changed since the last apply");
    }

    @Test
    void anExtractedItemLeavesOutAKeyThatOnlyHoldsItsDefault() {
        JsonNode live = applied(
                FIELDS.apply(null, widget("{ports: [{port: 1, protocol: 'TCP'}, {port: 2, protocol: 'UDP'}]}"), ME));
        JsonNode updated = FIELDS.update(
                live,
                widget("{ports: [{port: 1, protocol: 'TCP', v: 'x'}, {port: 2, protocol: 'UDP', v: 'x'}]}"),
                "other");

        assertThat(FIELDS.owners(updated).extract("other").at("/spec/ports"))
                .isEqualTo(json("[{port: 1, v: 'x'}, {port: 2, protocol: 'UDP', v: 'x'}]"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .kind                        | it identifies the object
            .spec.ports[port=1].port     | it is a key field
            .spec.a                      | the config sets it too
            .spec.args[0]                | it lies inside .spec.args
            .spec.ports[0]               | not its position
            """)
    void saysWhyAPathCannotBeRemoved(String path, String reason) {
        JsonNode live = applied(FIELDS.apply(null, widget("{args: ['x'], ports: [{port: 1}]}"), ME));

        assertThatThrownBy(() -> FIELDS.twoWay(live, widget("{a: '1'}"), "me", List.of(FieldPath.parse(path))))
                .hasMessageContaining(reason);
    }

    @Test
    void removesATopLevelField() {
        JsonNode live = widget("{}").set("status", json("{k: 'v'}"));

        assertThat(FIELDS.twoWay(live, widget("{}"), "me", List.of(FieldPath.of("status")))
                        .object()
                        .has("status"))
                .isFalse();
    }

    private static JsonNode edited(ObjectNode config, String spec) {
        return FIELDS.update(applied(FIELDS.apply(null, config, ME)), widget(spec), "other");
    }
}
