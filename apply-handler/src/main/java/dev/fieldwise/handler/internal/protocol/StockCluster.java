package dev.fieldwise.handler.internal.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.ClusterView;
import java.util.List;
import java.util.Set;

/**
 * A fresh cluster with some objects.
 *
 * @param hasEveryNamespace true for a request that says nothing of its cluster
 */
record StockCluster(ClusterView objects, boolean hasEveryNamespace) implements ClusterView {
    static final StockCluster UNSPECIFIED = new StockCluster(ClusterView.of(List.of()), true);

    private static final Set<String> NAMESPACES = Set.of("default", "kube-node-lease", "kube-public", "kube-system");

    @Override
    public Lookup<List<JsonNode>> list(String apiVersion, String kind, String namespace) {
        return objects.list(apiVersion, kind, namespace);
    }

    @Override
    public Lookup<JsonNode> get(String apiVersion, String kind, String namespace, String name) {
        Lookup<JsonNode> given = objects.get(apiVersion, kind, namespace, name);
        boolean isStock =
                apiVersion.equals("v1") && kind.equals("Namespace") && (hasEveryNamespace || NAMESPACES.contains(name));
        if (given instanceof Found || !isStock) {
            return given;
        }
        ObjectNode object = JsonNodeFactory.instance
                .objectNode()
                .put("apiVersion", apiVersion)
                .put("kind", kind);
        object.putObject("metadata").put("name", name);
        object.putObject("spec").putArray("finalizers").add("kubernetes");
        return new Found<>(object);
    }
}
