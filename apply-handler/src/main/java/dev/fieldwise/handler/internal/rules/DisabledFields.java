package dev.fieldwise.handler.internal.rules;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.model.FeatureGate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Drops from a record the fields of features whose gate is off, and says so. A feature that the live object uses is kept, as
 * on the server.
 */
public record DisabledFields(JsonNode record, JsonNode old, Set<FeatureGate> gates, Consumer<String> warnings) {
    /** The record at a path such as {@code spec.template.spec}, which passes through no list. */
    public DisabledFields at(String path) {
        JsonPointer pointer = JsonPointer.compile("/" + path.replace('.', '/'));
        return new DisabledFields(record.at(pointer), old.at(pointer), gates, warnings);
    }

    /** Drops the fields at paths such as {@code containers.lifecycle.stopSignal}, through every item of their lists. */
    public void drop(FeatureGate gate, String... paths) {
        Predicate<JsonNode> uses =
                node -> Stream.of(paths).anyMatch(path -> !holders(node, path).isEmpty());
        for (String path : paths) {
            List<ObjectNode> holders = holders(record, path);
            String name = path.substring(path.lastIndexOf('.') + 1);
            if (!holders.isEmpty() && goes(gate, name, uses)) {
                holders.forEach(holder -> holder.remove(name));
            }
        }
    }

    /** Whether the record uses a feature that has to go. The caller then removes it. */
    public boolean goes(FeatureGate gate, String feature, Predicate<JsonNode> uses) {
        if (gates.contains(gate) || !uses.test(record) || uses.test(old)) {
            return false;
        }
        warnings.accept(feature + " is dropped, since the feature gate " + gate + " is off in a stock cluster");
        return true;
    }

    /** The records that have the last field of the path. */
    public static List<ObjectNode> holders(JsonNode node, String path) {
        List<ObjectNode> holders = new ArrayList<>(0);
        collect(node, path, holders);
        return holders;
    }

    private static void collect(JsonNode node, String path, List<ObjectNode> holders) {
        int dot = path.indexOf('.');
        if (node.isArray()) {
            node.forEach(item -> collect(item, path, holders));
        } else if (node instanceof ObjectNode map && dot >= 0) {
            collect(map.path(path.substring(0, dot)), path.substring(dot + 1), holders);
        } else if (node instanceof ObjectNode map && map.hasNonNull(path)) {
            holders.add(map);
        }
    }
}
