package dev.fieldwise.merge;

import static dev.fieldwise.merge.Fixtures.SPEC;
import static dev.fieldwise.merge.Fixtures.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a topology tells those who walk a value themselves. */
class StructureTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            data    | {}  | true
            data    | []  | false
            data    | null | false
            whole   | {}  | false
            ports   | []  | true
            args    | []  | false
            unknown | {}  | true
            """)
    void saysWhatIsGranular(String member, String value, boolean isGranular) {
        assertThat(below(member).isGranular(json(value))).isEqualTo(isGranular);
    }

    @Test
    void namesAnItemOnlyIfItHasAnIdentity() {
        assertThat(below("ports").identityOf(json("{port: 1, v: 'x'}")))
                .contains(
                        FieldPath.parse("[port=1,protocol=\"TCP\"]").elements().get(0));
        assertThat(below("ports").identityOf(json("1"))).isEmpty();
        assertThat(below("args").identityOf(json("'a'"))).isEmpty();
    }

    @Test
    void namesARepeatedItemByItsPosition() {
        JsonNode spec = json("{tags: ['a', 'b', 'a']}");

        assertThat(Stream.of("/tags/0", "/tags/1", "/tags/2")
                        .map(place ->
                                SPEC.pathOf(spec, JsonPointer.compile(place)).toString()))
                .containsExactly(".tags[0]", ".tags[=\"b\"]", ".tags[2]");
    }

    @Test
    void refusesToWalkWhatDoesNotFit() {
        JsonNode misfit = json("{ports: 1}");

        assertThatThrownBy(() -> SPEC.fieldsOf(misfit)).hasMessageContaining("expected a list, got a number");
        assertThatThrownBy(() -> SPEC.compare(misfit, json("{}"))).isInstanceOf(InvalidObjectException.class);
        assertThatThrownBy(() -> SPEC.compare(json("{}"), misfit)).isInstanceOf(InvalidObjectException.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 5})
    void comparesListsThatLineUpHoweverManyItemsDiffer(int differing) {
        Function<Integer, JsonNode> ports = changed -> json(IntStream.range(0, 6)
                .mapToObj(port -> "{port: " + port + ", v: '" + (port < changed) + "'}")
                .collect(joining(",", "{ports: [", ", {port: 0}]}")));

        assertThat(SPEC.compare(ports.apply(0), ports.apply(differing)).paths())
                .hasSize(differing)
                .as("a repeated item is one leaf")
                .contains(FieldPath.parse(".ports[port=0,protocol=\"TCP\"]"));
    }

    private static Topology below(String member) {
        return SPEC.below(new PathElement.Member(member));
    }
}
