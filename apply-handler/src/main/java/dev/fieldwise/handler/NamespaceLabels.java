package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.ClusterView;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A cluster of which only the namespaces' labels are known. */
record NamespaceLabels(Function<String, Map<String, String>> byName) implements ClusterView {
    @Override
    public Lookup<List<JsonNode>> list(String apiVersion, String kind, String namespace) {
        return UNKNOWN.list(apiVersion, kind, namespace);
    }

    @Override
    public Lookup<JsonNode> get(String apiVersion, String kind, String namespace, String name) {
        if (!apiVersion.equals("v1") || !kind.equals("Namespace")) {
            return UNKNOWN.get(apiVersion, kind, namespace, name);
        }
        ObjectNode object = JsonNodeFactory.instance
                .objectNode()
                .put("apiVersion", apiVersion)
                .put("kind", kind);
        byName.apply(name)
                .forEach(object.putObject("metadata").put("name", name).putObject("labels")::put);
        return new Found<>(object);
    }
}
