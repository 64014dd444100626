package dev.fieldwise.merge;

import static dev.fieldwise.merge.Fixtures.WIDGET;
import static dev.fieldwise.merge.Fixtures.applied;
import static dev.fieldwise.merge.Fixtures.fields;
import static dev.fieldwise.merge.Fixtures.ownedBy;
import static dev.fieldwise.merge.Fixtures.widget;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldOwnersTest {
    private final FieldManager manager = FieldManager.of(WIDGET);
    private final ObjectNode first =
            apply(null, "ana", "{a: 'x', args: ['-v'], data: {k: 'x', j: 'x'}, ports: [{port: 80}]}");
    private final ObjectNode live = manager.update(
            apply(first, "bot", "{a: 'x'}"),
            widget("{a: 'x', args: ['-v'], data: {k: 'x', j: 'x'}, ports: [{port: 80, v: 'x'}]}"),
            "editor");
    private final FieldOwners owners = manager.owners(live);

    @ParameterizedTest
    @CsvSource({".spec.a, ana bot", ".spec.args[0], ana", ".spec.ports[port=80].v, editor", ".spec.b, ''"})
    void namesAllOwnersOfAPath(String path, String names) {
        assertThat(owners.of(FieldPath.parse(path)).stream()
                        .map(Owner::manager)
                        .sorted()
                        .collect(joining(" ")))
                .isEqualTo(names);
    }

    @Test
    void extractsAConfigWithTheKeysOfItsItems() {
        assertThat(owners.extract("editor")).isEqualTo(widget("{ports: [{port: 80, v: 'x'}]}"));
        assertThat(owners.extract("bot")).isEqualTo(widget("{a: 'x'}"));
    }

    @Test
    void transfersSomeFieldsSoThatTheNewOwnerCanPruneThem() {
        ObjectNode moved = owners.transfer("ana", "bot", FieldPath.parse(".spec.data"));
        assertThat(ownedBy("bot", moved)).isEqualTo(fields(".spec.a", ".spec.data.k", ".spec.data.j"));
        assertThat(apply(moved, "bot", "{a: 'x'}").path("spec").has("data")).isFalse();
    }

    @Test
    void transfersAllFields() {
        ObjectNode moved = owners.transfer("ana", "heir");
        assertThat(ownedBy("heir", moved)).isEqualTo(ownedBy("ana", live));
        assertThat(ownedBy("ana", moved).isEmpty()).isTrue();
    }

    @Test
    void aReleasedFieldOutlivesItsOwnersNextApply() {
        ObjectNode released = owners.release("ana", FieldPath.parse(".spec.args"));
        assertThat(released.path("spec")).isEqualTo(live.path("spec"));
        assertThat(apply(released, "ana", "{a: 'x'}").at("/spec/args/0").asText())
                .isEqualTo("-v");
    }

    private ObjectNode apply(JsonNode object, String name, String spec) {
        return applied(manager.apply(object, widget(spec), ApplyOptions.by(name)));
    }
}
