package dev.fieldwise.merge;

import static dev.fieldwise.merge.Fixtures.fields;
import static dev.fieldwise.merge.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManagedFieldsTest {
    @Test
    void entriesOfOneTimeAndManagerSortByVersionAndThenSubresource() {
        List<ManagedEntry> sorted = Stream.of("v1 ", "v1 status", "v2 ")
                .map(text -> text.split(" ", -1))
                .map(parts -> new ManagedEntry(
                        new Owner("m", Owner.Operation.UPDATE, parts[0], parts[1]), null, fields(".a")))
                .toList();

        assertThat(ManagedFields.read(
                        ManagedFields.with(json("{}"), List.of(sorted.get(2), sorted.get(1), sorted.get(0)))))
                .isEqualTo(sorted);
    }

    @Test
    void nullIsNoEntriesButAMapIsAnError() {
        assertThat(ManagedFields.read(json("{metadata: {managedFields: null}}")))
                .isEmpty();
        assertThatThrownBy(() -> ManagedFields.read(json("{metadata: {managedFields: {}}}")))
                .hasMessageContaining("expected a list");
    }

    @Test
    void setsAreEqualByTheirPaths() {
        assertThat(fields(".a", ".b.c"))
                .isEqualTo(fields(".b.c", ".a"))
                .hasSameHashCodeAs(fields(".b.c", ".a"))
                .isNotEqualTo(fields(".a", ".b", ".b.c"));
        assertThat(fields(".a").hashCode()).isNotEqualTo(fields(".b").hashCode());
    }

    @Test
    void anOwnersNameIsQuotedAsTheServerQuotesIt() {
        Owner owner = new Owner("\u007f\u0080\uffff" + Character.toString(0xF0000), Owner.Operation.APPLY, "v1", "");

        assertThat(owner).hasToString("\"\\x7f\\u0080\\uffff\\U000f0000\"");
    }
}
