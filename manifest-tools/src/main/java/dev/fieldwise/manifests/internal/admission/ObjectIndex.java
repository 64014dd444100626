package dev.fieldwise.manifests.internal.admission;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.manifests.ObjectId;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Objects by their kind and namespace. Of two with one id, the later stands. */
final class ObjectIndex {
    private final Map<ObjectId, Map<ObjectId, JsonNode>> byScope = new HashMap<>();

    static ObjectId kindOf(ObjectId id) {
        return new ObjectId(id.group(), id.kind(), "", "");
    }

    static ObjectId collectionOf(ObjectId id) {
        return new ObjectId(id.group(), id.kind(), id.namespace(), "");
    }

    void put(ObjectId id, JsonNode object) {
        byScope.computeIfAbsent(kindOf(id), unused -> new LinkedHashMap<>()).put(id, object);
        byScope.computeIfAbsent(collectionOf(id), unused -> new LinkedHashMap<>())
                .put(id, object);
    }

    /** The scope has no name. */
    Map<ObjectId, JsonNode> in(ObjectId scope) {
        return byScope.getOrDefault(scope, Map.of());
    }

    JsonNode find(ObjectId id) {
        return in(collectionOf(id)).getOrDefault(id, MissingNode.getInstance());
    }
}
