package dev.fieldwise.merge;

import static dev.fieldwise.merge.Fixtures.applied;
import static dev.fieldwise.merge.Fixtures.conflicts;
import static dev.fieldwise.merge.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A kind whose {@code size} in v1 is {@code replicas} in v2. */
class VersionsTest {
    private final FieldManagerBuilder builder = FieldManager.builder()
            .version("v1", Topology.struct(Map.of("size", Topology.number(), "note", Topology.string())))
            .version("v2", Topology.struct(Map.of("replicas", Topology.number(), "note", Topology.string())))
            .converter((object, version) -> {
                JsonNode size = object.remove(version.equals("v2") ? "size" : "replicas");
                return size == null ? object : object.set(version.equals("v2") ? "replicas" : "size", size);
            });
    private final FieldManager manager = builder.build();
    private final ObjectNode live = apply(null, "old", "{apiVersion: 'v1', size: 1, note: 'a'}");

    @Test
    void conflictsInTheOwnersVersion() {
        assertThat(conflicts(manager.apply(live, json("{apiVersion: 'v2', replicas: 2}"), ApplyOptions.by("new"))))
                .map(Conflict::toString)
                .containsExactly(".size is owned by \"old\"");
    }

    @Test
    void aClaimInAnotherVersionKeepsAField() {
        ObjectNode shared = apply(live, "new", "{apiVersion: 'v2', replicas: 1}");
        assertThat(apply(shared, "old", "{apiVersion: 'v1'}").<ObjectNode>without("metadata"))
                .isEqualTo(json("{apiVersion: 'v1', size: 1}"));
    }

    @Test
    void anApplierPrunesWhatItAppliedInAnotherVersion() {
        assertThat(apply(live, "old", "{apiVersion: 'v2', note: 'a'}").<ObjectNode>without("metadata"))
                .isEqualTo(json("{apiVersion: 'v2', note: 'a'}"));
    }

    @Test
    void anEntryOfAnUnknownVersionIsAnErrorOrIsDropped() {
        ((ObjectNode) live.at("/metadata/managedFields/0")).put("apiVersion", "v0");
        JsonNode config = json("{apiVersion: 'v1', size: 2}");
        assertThatThrownBy(() -> manager.apply(live, config, ApplyOptions.by("new")))
                .hasMessageContaining("v0, a version that the kind lacks");
        assertThat(ManagedFields.read(
                        applied(builder.dropUnknownVersions().build().apply(live, config, ApplyOptions.by("new")))))
                .map(entry -> entry.owner().manager())
                .containsExactly("new");
    }

    private ObjectNode apply(JsonNode object, String name, String config) {
        return applied(manager.apply(object, json(config), ApplyOptions.by(name)));
    }
}
