package dev.fieldwise.merge;

import static dev.fieldwise.merge.Fixtures.fields;
import static dev.fieldwise.merge.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FieldSetTest {
    @Test
    void marksAMemberThatHasDescendants() {
        assertThat(fields(".a", ".a.b", ".c.d").toFieldsV1())
                .isEqualTo(json("{'f:a': {'.': {}, 'f:b': {}}, 'f:c': {'f:d': {}}}"));
    }

    @Test
    void readsAnySpellingAndDropsUnknownElements() {
        JsonNode stored = json(
                "{'k:{ \"b\": 1.0, \"a\": \"\\\\u0041\" }': {'f:x': {}}, 'k:{\"b\":1,\"a\":\"A\"}': {}, 'z:new': {}}");
        assertThat(FieldSet.fromFieldsV1(stored)).isEqualTo(fields("[a=\"A\",b=1]", "[a=\"A\",b=1].x"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{a: {}}",
                "{'k:1': {}}",
                "{'k:{\"a\":1': {}}",
                "{'k:{\"a\":01}': {}}",
                "{'v:': {}}",
                "{'i:x': {}}",
                "{'f:a': 1}",
                "[]"
            })
    void refusesMalformedFieldsV1(String stored) {
        assertThatThrownBy(() -> FieldSet.fromFieldsV1(json(stored))).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void listsShortPathsFirstAndNumbersByValue() {
        assertThat(fields(".a.x", ".b", ".B", ".t[=10]", ".t[=\"1\"]", ".t[=9]"))
                .hasToString("[.B, .b, .a.x, .t[=9], .t[=10], .t[=\"1\"]]");
    }

    @Property(seed = "1", tries = 300)
    void fieldsV1RoundTrips(@ForAll("paths") Set<FieldPath> paths) {
        assertThat(FieldSet.fromFieldsV1(FieldSet.of(paths).toFieldsV1()).paths())
                .containsExactlyInAnyOrderElementsOf(paths);
    }

    @Property(seed = "2", tries = 300)
    void pathsParseBack(@ForAll("paths") Set<FieldPath> paths) {
        paths.forEach(path -> assertThat(FieldPath.parse(path.toString())).isEqualTo(path));
    }

    @Property(seed = "3", tries = 500)
    void algebraIsThatOfSets(@ForAll("paths") Set<FieldPath> left, @ForAll("paths") Set<FieldPath> right) {
        FieldSet a = FieldSet.of(left);
        FieldSet b = FieldSet.of(right);
        assertThat(a.union(b)).isEqualTo(setOf(Stream.concat(left.stream(), right.stream())));
        assertThat(a.intersection(b)).isEqualTo(setOf(left.stream().filter(right::contains)));
        assertThat(a.minus(b)).isEqualTo(setOf(left.stream().filter(path -> !right.contains(path))));
        assertThat(a.minusSubtrees(b))
                .isEqualTo(setOf(left.stream().filter(path -> right.stream().noneMatch(path::startsWith))));
        right.forEach(path -> assertThat(a.contains(path)).isEqualTo(left.contains(path)));
    }

    @Property(seed = "4", tries = 500)
    void aLikelySetDoesNotChangeWhatIsRead(
            @ForAll("paths") Set<FieldPath> common,
            @ForAll("paths") Set<FieldPath> onlyStored,
            @ForAll("paths") Set<FieldPath> onlyLikely) {
        List<FieldSet> sets = Stream.of(Set.<FieldPath>of(), onlyStored, onlyLikely)
                .map(more -> setOf(Stream.concat(common.stream(), more.stream().limit(1))))
                .toList();
        for (FieldSet stored : sets) {
            sets.forEach(likely ->
                    assertThat(FieldsV1.read(stored.toFieldsV1(), likely)).isEqualTo(stored));
        }
    }

    @Provide
    Arbitrary<Set<FieldPath>> paths() {
        return Arbitraries.<PathElement>of(
                        new PathElement.Member("a"),
                        new PathElement.Member("."),
                        new PathElement.Member("k:\"<\b😀"),
                        new PathElement.KeyedItem((ObjectNode) json("{port: 80, 'a b': 'x<\\n\\\\'}")),
                        new PathElement.KeyedItem((ObjectNode) json("{name: 'x', port: 80}")),
                        new PathElement.SetItem(json("1e-7")),
                        new PathElement.SetItem(json("'a'")),
                        new PathElement.Index(0))
                .list()
                .ofMinSize(1)
                .ofMaxSize(3)
                .map(FieldPath::new)
                .set()
                .ofMaxSize(25);
    }

    private static FieldSet setOf(Stream<FieldPath> paths) {
        return FieldSet.of(paths.toList());
    }
}
