package dev.fieldwise.model.plain;

import static dev.fieldwise.model.plain.Plain.faults;
import static dev.fieldwise.model.plain.Plain.owners;
import static dev.fieldwise.model.plain.Plain.stored;
import static dev.fieldwise.model.plain.Plain.type;
import static dev.fieldwise.model.plain.Plain.written;
import static dev.fieldwise.model.plain.Plain.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaChangeTest {
    private static final String ITEMS =
            "items: {type: object, properties: {name: {type: string}, zone: {type: string, default: a}, v: {}}}";
    private static final String KEYED =
            "rows: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [%s], " + ITEMS + "}";

    /** What the manager {@code a} applied under one schema, as another reads it. */
    private static PlainResource carried(String before, String members, ResourceType after) {
        return stored(after, type(before).apply(null, yaml(members), "a", false));
    }

    @Test
    void aNewFieldGetsItsDefaultAndADroppedOneGoesWithItsOwner() {
        ResourceType type = type("size: {type: integer}, zone: {default: a}");
        PlainResource live = carried("size: {type: integer}, old: {type: string}", "size: 1, old: x", type);

        assertThat(live.tree()).isEqualTo(yaml("size: 1, zone: a"));
        assertThat(live.ownership()).contains("f:size").doesNotContain("f:old");
        assertThat(written(type.apply(live, yaml("zone: b"), "b", false)).tree())
                .isEqualTo(yaml("size: 1, zone: b"));
    }

    @Test
    void whoeverOwnedAListOwnsItsItemsOnceItIsKeyed() {
        ResourceType type = type(KEYED.formatted("name"));
        PlainResource live =
                carried("rows: {type: array, " + ITEMS + "}", "rows: [{name: p, v: 1}, {name: q, v: 1}]", type);

        assertThat(faults(409, type.apply(live, yaml("rows: [{name: p, v: 2}]"), "b", false)))
                .hasSize(1);
        live = stored(type, type.apply(live, yaml("rows: [{name: r}]"), "b", false));
        assertThat(written(type.apply(live, yaml("rows: [{name: q, v: 1}]"), "a", false))
                        .tree()
                        .findValuesAsText("name"))
                .containsExactly("q", "r");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"name | name, zone", "name, zone | name"})
    void ownersFollowNewKeys(String before, String after) {
        ResourceType type = type(KEYED.formatted(after));
        PlainResource live = carried(KEYED.formatted(before), "rows: [{name: p, v: 1}, {name: q}]", type);

        assertThat(owners(live, "rows[name=\"p\"].v")).containsExactly("a");
        assertThat(written(type.apply(live, yaml("rows: [{name: q}]"), "a", false))
                        .tree()
                        .findValuesAsText("name"))
                .containsExactly("q");
    }

    @Test
    void aListThatBecomesAtomicIsOwnedWhole() {
        ResourceType type = type("rows: {type: array, " + ITEMS + "}");

        assertThat(faults(
                        409,
                        type.apply(
                                carried(KEYED.formatted("name"), "rows: [{name: p}]", type),
                                yaml("rows: [{name: q}]"),
                                "b",
                                false)))
                .containsExactly(".rows: conflict with \"a\"");
    }

    @Test
    void aValueThatBreaksANewRuleIsForgivenUntilItChanges() {
        ResourceType type = type("size: {type: integer}, note: {type: string}");
        PlainResource live = carried("size: {type: string}", "size: big", type);

        assertThat(written(type.apply(live, yaml("note: x"), "b", false)).tree())
                .isEqualTo(yaml("size: big, note: x"));
        assertThat(faults(422, type.apply(live, yaml("size: huge"), "a", false)))
                .hasSize(1);
        assertThat(written(type.apply(live, yaml("size: 2"), "a", false)).tree())
                .isEqualTo(yaml("size: 2"));
    }

    @Test
    void aValueOfAnotherShapeIsKeptUntilAPatchMendsIt() {
        ResourceType type = type("owner: {type: array}, note: {type: string}");
        PlainResource live = carried("owner: {type: string}, note: {type: string}", "owner: x, note: z", type);

        assertThat(live.tree()).isEqualTo(yaml("owner: x, note: z"));
        assertThat(faults(409, type.apply(live, yaml("note: z"), "b", false)).get(0))
                .contains(".owner", "replace or patch");
        live = stored(type, type.mergePatch(live, yaml("owner: [x]"), "b"));
        assertThat(List.of(owners(live, "owner"), owners(live, "note"))).containsExactly(List.of("b"), List.of("a"));
    }

    @Test
    void aValueFromBeforeOwnershipIsNotTakenOverInSilence() {
        ResourceType type = type("size: {type: integer}");

        assertThat(faults(409, type.apply(type.read(yaml("size: 1"), null), yaml("size: 2"), "a", false))
                        .get(0))
                .contains("before-first-apply");
    }
}
