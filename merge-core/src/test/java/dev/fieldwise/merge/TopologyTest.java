package dev.fieldwise.merge;

import static dev.fieldwise.merge.Fixtures.SPEC;
import static dev.fieldwise.merge.Fixtures.fields;
import static dev.fieldwise.merge.Fixtures.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopologyTest {
    @ParameterizedTest
    @CsvSource({"pxqyrz, mqn, pxmqyrzn", "pxmqyrzn, ykpr, xmqyznkpr", "abc, cba, cba", "aab, ac, acb"})
    void ordersItemsAroundTheSharedOnes(String live, String config, String merged) {
        assertThat(SPEC.merge(tags(live), tags(config))).isEqualTo(tags(merged));
    }

    @Test
    void mergesEachTopologyInItsOwnWay() {
        JsonNode live = json(
                "{args: ['1'], whole: {p: '1'}, data: {p: '1'}, ports: [{port: 1, protocol: 'TCP'}], free: {k: {p: 1}}}");
        JsonNode config =
                json("{args: ['2'], whole: {q: '2'}, data: null, ports: [{port: 1, v: 'x'}], free: {k: {q: [2]}}}");
        assertThat(SPEC.merge(live, config))
                .isEqualTo(
                        json(
                                "{args: ['2'], whole: {q: '2'}, data: {p: '1'}, ports: [{port: 1, protocol: 'TCP', v: 'x'}], free: {k: {p: 1, q: [2]}}}"));
    }

    @Test
    void anApplierOwnsLeavesItemsAndKeys() {
        assertThat(SPEC.fieldsOf(json("{a: null, tags: [], data: {}, ports: [{port: 1}], free: {k: {p: 1}}}")))
                .isEqualTo(fields(
                        ".a",
                        ".data",
                        ".ports[port=1,protocol=\"TCP\"]",
                        ".ports[port=1,protocol=\"TCP\"].port",
                        ".free.k",
                        ".free.k.p"));
    }

    @Test
    void aNewOrderIsToldApartAndANumbersTypeIsNoDifference() {
        assertThat(SPEC.compare(json("{tags: [1, 'a'], free: 2}"), json("{tags: ['a', 1.0], free: 2.0}")))
                .isEqualTo(new Comparison(FieldSet.EMPTY, FieldSet.EMPTY, FieldSet.EMPTY, fields(".tags")));
    }

    @Test
    void aChangeOfShapeModifiesTheNodeAndRemovesItsChildren() {
        assertThat(SPEC.compare(json("{free: {k: 1}}"), json("{free: 5, data: {k: 'v'}}")))
                .isEqualTo(
                        new Comparison(fields(".data", ".data.k"), fields(".free"), fields(".free.k"), FieldSet.EMPTY));
    }

    @Test
    void reportsEveryMisfitWithItsPathAndNoValue() {
        JsonNode config = json("{a: 7, nope: 1, tags: ['x', 'x', null], tree: {children: [{name: 'c', v: []}, {}]}}");
        InvalidObjectException error =
                catchThrowableOfType(InvalidObjectException.class, () -> SPEC.merge(json("{}"), config));
        assertThat(error.subject()).isEqualTo(Subject.CONFIG);
        assertThat(error.problems())
                .map(Problem::toString)
                .containsExactly(
                        ".a: expected a string, got a number",
                        ".nope: field not declared in schema",
                        ".tags[1]: duplicate of the item [=\"x\"]",
                        ".tags[2]: an item of a set must be a scalar, not null",
                        ".tree.children[name=\"c\"].v: expected a string, got a list",
                        ".tree.children[1]: the item needs its key: name");
    }

    @Test
    void translatesBetweenPathsAndPointers() {
        JsonNode value = json("{ports: [{port: 53, protocol: 'UDP'}, {port: 53, v: 'x'}]}");
        FieldPath path = FieldPath.parse(".ports[port=53,protocol=\"TCP\"].v");
        assertThat(SPEC.locate(value, path)).contains(JsonPointer.compile("/ports/1/v"));
        assertThat(SPEC.pathOf(value, JsonPointer.compile("/ports/1/v"))).isEqualTo(path);
        assertThat(SPEC.locate(value, FieldPath.parse(".ports[port=54,protocol=\"TCP\"]")))
                .isEmpty();
    }

    private static JsonNode tags(String letters) {
        return json(
                letters.chars().mapToObj(letter -> "'" + (char) letter + "'").collect(joining(",", "{tags: [", "]}")));
    }
}
