package dev.fieldwise.merge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A small kind with every topology, and JSON without the noise of quotes. */
final class Fixtures {
    static final Topology PORT =
            Topology.struct(Map.of("port", Topology.number(), "protocol", Topology.string(), "v", Topology.string()));
    static final Topology TREE = Topology.recursive(node -> Topology.struct(
            Map.of("name", Topology.string(), "v", Topology.string(), "children", Topology.keyedList(node, "name"))));
    static final Topology SPEC = Topology.struct(Map.of(
            "a", Topology.string(),
            "b", Topology.string(),
            "tags", Topology.set(Topology.anyScalar()),
            "args", Topology.atomicList(Topology.string()),
            "ports", Topology.keyedList(PORT, "protocol", "port").withDefault("protocol", TextNode.valueOf("TCP")),
            "data", Topology.map(Topology.string()),
            "whole", Topology.map(Topology.string()).atomic(),
            "tree", TREE,
            "free", Topology.freeForm()));
    static final Topology WIDGET = Topology.struct(Map.of("spec", SPEC, "status", Topology.map(Topology.string())));

    private static final ObjectMapper LENIENT = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    private Fixtures() {}

    static JsonNode json(String text) {
        try {
            return LENIENT.readTree(text);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e);
        }
    }

    static ObjectNode widget(String spec) {
        return (ObjectNode) json("{apiVersion: 'v1', kind: 'Widget', metadata: {name: 'w'}, spec: " + spec + "}");
    }

    static FieldSet fields(String... paths) {
        return FieldSet.of(Stream.of(paths).map(FieldPath::parse).toList());
    }

    static FieldSet ownedBy(String manager, JsonNode object) {
        return ManagedFields.read(object).stream()
                .filter(entry -> entry.owner().manager().equals(manager))
                .map(ManagedEntry::fields)
                .reduce(FieldSet.EMPTY, FieldSet::union);
    }

    static ObjectNode applied(ApplyResult result) {
        assertThat(result).isInstanceOf(ApplyResult.Applied.class);
        return ((ApplyResult.Applied) result).object();
    }

    static List<Conflict> conflicts(ApplyResult result) {
        assertThat(result).isInstanceOf(ApplyResult.Conflicted.class);
        return ((ApplyResult.Conflicted) result).conflicts();
    }
}
