package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds where an apply to a kind with no schema turns on something that managedFields does not say. */
final class TopologyGaps {
    private final Set<String> warnings = new LinkedHashSet<>();

    private TopologyGaps() {}

    static List<String> between(JsonNode live, JsonNode config, Topology implied) {
        TopologyGaps gaps = new TopologyGaps();
        gaps.inMembers(implied, FieldPath.ROOT, live, config);
        return new ArrayList<>(gaps.warnings);
    }

    @SuppressWarnings("ReferenceEquality") // free-form stands for what is not described
    private void in(Topology topology, FieldPath path, JsonNode live, JsonNode config) {
        if (live.isEmpty() || live.getNodeType() != config.getNodeType() || JsonValues.equal(live, config)) {
            return;
        }
        if (live.isObject() && topology.isGranular(live)) {
            inMembers(topology, path, live, config);
        } else if (topology.isGranular(live)) {
            inItems(topology, path, live, config);
        } else if (live.isObject()) {
            warn(path, "is taken to be atomic, but may be a map that was applied empty and gained defaults");
        } else if (topology == Topology.freeForm()) {
            warn(path, "is replaced whole, but managedFields does not say how its items merge");
        }
    }

    private void inMembers(Topology topology, FieldPath path, JsonNode live, JsonNode config) {
        for (Map.Entry<String, JsonNode> member : config.properties()) {
            PathElement step = new PathElement.Member(member.getKey());
            if (!path.isRoot() || !member.getKey().equals("metadata")) {
                in(topology.below(step), path.child(step), live.path(member.getKey()), member.getValue());
            }
        }
    }

    private void inItems(Topology list, FieldPath path, JsonNode live, JsonNode config) {
        Map<PathElement, JsonNode> liveItems = new HashMap<>();
        live.forEach(item -> list.identityOf(item).ifPresent(identity -> liveItems.put(identity, item)));
        int keys = liveItems.keySet().stream()
                .mapToInt(TopologyGaps::countKeys)
                .max()
                .orElse(0);
        for (JsonNode item : config) {
            list.identityOf(item).ifPresent(identity -> {
                JsonNode counterpart = liveItems.get(identity);
                if (counterpart != null) {
                    in(list.below(identity), path.child(identity), counterpart, item);
                } else if (countKeys(identity) < keys) {
                    warn(path, "gains an item that lacks a key, whose default managedFields does not give");
                }
            });
        }
    }

    private static int countKeys(PathElement identity) {
        return identity instanceof PathElement.KeyedItem item ? item.key().size() : 0;
    }

    private void warn(FieldPath path, String doubt) {
        warnings.add(path + " " + doubt + "; only the CRD can tell");
    }
}
