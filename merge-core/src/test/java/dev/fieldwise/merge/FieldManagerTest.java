package dev.fieldwise.merge;

import static dev.fieldwise.merge.Fixtures.WIDGET;
import static dev.fieldwise.merge.Fixtures.applied;
import static dev.fieldwise.merge.Fixtures.conflicts;
import static dev.fieldwise.merge.Fixtures.fields;
import static dev.fieldwise.merge.Fixtures.json;
import static dev.fieldwise.merge.Fixtures.ownedBy;
import static dev.fieldwise.merge.Fixtures.widget;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;

/** The library's own surface. The recorded vectors hold the engine to Kubernetes' rules. */
class FieldManagerTest {
    private static final ApplyOptions ANA = ApplyOptions.by("ana");
    private static final ApplyOptions BOT = ApplyOptions.by("bot");

    private final FieldManager manager = FieldManager.builder()
            .anyVersion(WIDGET)
            .build()
            .withClock(Clock.fixed(Instant.parse("2025-01-01T10:00:00.5Z"), ZoneOffset.UTC));
    private final ObjectNode live = applied(manager.apply(null, widget("{a: 'x', b: 'x'}"), ANA));

    @Test
    void recordsTheApplier() {
        assertThat(live.at("/metadata/managedFields")).isEqualTo(json("""
                [{manager: 'ana', operation: 'Apply', apiVersion: 'v1', time: '2025-01-01T10:00:00Z', fieldsType: 'FieldsV1',
                  fieldsV1: {'f:spec': {'f:a': {}, 'f:b': {}}}}]"""));
    }

    @Test
    void aConflictHasTheOwnerAndBothValues() {
        ApplyResult result = manager.apply(live, widget("{a: 'y', b: 'x'}"), BOT);
        Owner ana = new Owner("ana", Owner.Operation.APPLY, "v1", "");
        assertThat(conflicts(result))
                .containsExactly(new Conflict(
                        FieldPath.parse(".spec.a"),
                        ana,
                        json("'x'"),
                        json("'y'"),
                        MissingNode.getInstance(),
                        ".spec.a"));
        assertThat(((ApplyResult.Conflicted) result).wireMessage())
                .isEqualTo("Apply failed with 1 conflict: conflict with \"ana\": .spec.a");
    }

    @Test
    void forceTakesWhatDiffersAndSharesTheRest() {
        ObjectNode forced = applied(manager.apply(live, widget("{a: 'y', b: 'x'}"), BOT.force(true)));
        assertThat(ownedBy("ana", forced)).isEqualTo(fields(".spec.b"));
        assertThat(ownedBy("bot", forced)).isEqualTo(fields(".spec.a", ".spec.b"));
    }

    @Test
    void prunesOnlyWhatNobodyElseClaims() {
        ObjectNode shared = applied(manager.apply(live, widget("{b: 'x'}"), BOT));
        assertThat(applied(manager.apply(shared, widget("{tags: [1]}"), ANA)).path("spec"))
                .isEqualTo(json("{b: 'x', tags: [1]}"));
    }

    @Test
    void aNewCoOwnerIsAChangeAndARepeatIsNone() {
        assertThat(manager.apply(live, widget("{a: 'x', b: 'x'}"), ANA))
                .isEqualTo(new ApplyResult.Applied(live, false));
        assertThat(((ApplyResult.Applied) manager.apply(live, widget("{a: 'x'}"), BOT)).changed())
                .isTrue();
    }

    @Test
    void anUpdateTakesWhatItChanges() {
        ObjectNode updated = manager.update(live, widget("{a: 'y', data: {k: 'v'}}"), "editor");
        assertThat(ownedBy("editor", updated)).isEqualTo(fields(".spec.a", ".spec.data", ".spec.data.k"));
        assertThat(ManagedFields.read(updated)).hasSize(1);
    }

    @Test
    void anIgnoredSubtreeIsMergedButNotOwned() {
        FieldManager status = FieldManager.builder()
                .anyVersion(WIDGET)
                .subresource("status")
                .ignore(FieldPath.of("spec"))
                .build();
        ObjectNode result = applied(status.apply(live, widget("{a: 'y'}").set("status", json("{phase: 'up'}")), BOT));
        assertThat(result.at("/spec/a").asText()).isEqualTo("y");
        assertThat(ownedBy("bot", result)).isEqualTo(fields(".status.phase"));
    }

    @Test
    void namesTheEntryThatCannotBeRead() {
        ((ObjectNode) live.at("/metadata/managedFields/0")).put("time", "2025-02-30T00:00:00Z");
        assertThatThrownBy(() -> manager.apply(live, widget("{}"), ANA))
                .hasMessage("invalid live object: .metadata.managedFields[0]: there is no such date or time");
    }

    @Test
    void refusesAConfigWithManagedFieldsOrWithoutAVersion() {
        assertThatThrownBy(() -> manager.apply(live, live, ANA))
                .hasMessageContaining(".metadata.managedFields: must not be set");
        assertThatThrownBy(() -> manager.apply(live, json("{}"), ANA))
                .hasMessageContaining(".apiVersion: a string is required");
    }
}
