package dev.fieldwise.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A view of objects that are at hand. */
final class ListedObjects implements ClusterView {
    private final Map<List<String>, List<JsonNode>> byCollection = new HashMap<>();
    private final boolean isComplete;

    ListedObjects(Collection<? extends JsonNode> objects, boolean isComplete) {
        this.isComplete = isComplete;
        for (JsonNode object : objects) {
            String namespace = object.path("metadata").path("namespace").asText("");
            for (String scope : List.of("", namespace.isEmpty() ? "default" : namespace)) {
                List<String> key = key(
                        object.path("apiVersion").asText(), object.path("kind").asText(), scope);
                byCollection.computeIfAbsent(key, unused -> new ArrayList<>()).add(object);
            }
        }
    }

    @Override
    public Lookup<List<JsonNode>> list(String apiVersion, String kind, String namespace) {
        List<JsonNode> found = byCollection.isEmpty() ? null : byCollection.get(key(apiVersion, kind, namespace));
        List<JsonNode> objects = found == null ? List.of() : Collections.unmodifiableList(found);
        return isComplete
                ? new Found<>(objects)
                : new Partial<>(objects, "only some of the cluster's objects are known");
    }

    @Override
    public boolean isOfWholeCluster() {
        return isComplete;
    }

    private static List<String> key(String apiVersion, String kind, String namespace) {
        return List.of(Kind.groupOf(apiVersion), kind, namespace);
    }
}
