package dev.fieldwise.merge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lays a config over a live value. The result shares nodes with both, and is the live node itself wherever nothing
 * changes, which lets later walks skip those parts.
 */
@SuppressWarnings("ReferenceEquality")
final class Merger {
    private Merger() {}

    static JsonNode merge(Topology topology, @Nullable JsonNode live, JsonNode config) {
        if (live == null) {
            return config;
        }
        if (live.isEmpty() || topology.isLeaf(live) || topology.isLeaf(config)) {
            return JsonValues.equal(live, config) ? live : config;
        }
        if (config.isEmpty()) {
            return live;
        }
        return live.isObject()
                ? mergeMembers(requireNonNull(topology.asMap()), live, config)
                : mergeItems(requireNonNull(topology.asList()), live, config);
    }

    private static JsonNode mergeMembers(MapTopology map, JsonNode live, JsonNode config) {
        ObjectNode changed = null;
        Iterator<Map.Entry<String, JsonNode>> walk = live.properties().iterator();
        for (Map.Entry<String, JsonNode> member : config.properties()) {
            JsonNode before = JsonValues.member(live, member.getKey(), walk);
            if (before instanceof TextNode && before.equals(member.getValue())) {
                continue;
            }
            JsonNode after = merge(requireNonNull(map.find(member.getKey())), before, member.getValue());
            if (after != before) {
                changed = changed == null ? JsonValues.shallowCopy(live) : changed;
                changed.set(member.getKey(), after);
            }
        }
        return changed == null ? live : changed;
    }

    private static JsonNode mergeItems(ListTopology list, JsonNode live, JsonNode config) {
        List<JsonNode> merged =
                list.linesUp(live, config) ? pairwise(list, live, config) : interleaved(list, live, config);
        boolean same = merged.size() == live.size();
        for (int index = 0; same && index < merged.size(); index++) {
            same = merged.get(index) == live.get(index);
        }
        return same ? live : new ArrayNode(JsonNodeFactory.instance, merged);
    }

    private static List<JsonNode> pairwise(ListTopology list, JsonNode live, JsonNode config) {
        List<JsonNode> merged = new ArrayList<>(config.size());
        for (int index = 0; index < config.size(); index++) {
            merged.add(merge(list.items(), live.get(index), config.get(index)));
        }
        return merged;
    }

    /**
     * Config items keep their order and live-only items theirs. A shared item anchors the config items up to it at its
     * place in live, for as long as the shared items come in the config's order.
     */
    private static List<JsonNode> interleaved(ListTopology list, JsonNode live, JsonNode config) {
        List<JsonNode> wanted = new ArrayList<>(config.size());
        Map<String, Integer> positions = new HashMap<>(2 * config.size());
        for (JsonNode item : config) {
            positions.put(list.token(item), wanted.size());
            wanted.add(item);
        }

        int[] positionInConfig = new int[live.size()];
        BitSet shared = new BitSet();
        for (int index = 0; index < live.size(); index++) {
            int position = positions.getOrDefault(list.token(live.get(index)), -1);
            positionInConfig[index] = position;
            if (position >= 0) {
                // Duplicates are replaced, not merged with.
                JsonNode counterpart = shared.get(position) ? null : live.get(index);
                wanted.set(position, merge(list.items(), counterpart, config.get(position)));
                shared.set(position);
            }
        }

        List<JsonNode> merged = new ArrayList<>(live.size() + config.size());
        int placed = 0;
        int nextAnchor = shared.nextSetBit(0);
        for (int index = 0; index < live.size(); index++) {
            if (positionInConfig[index] < 0) {
                merged.add(live.get(index));
            } else if (positionInConfig[index] == nextAnchor) {
                while (placed <= nextAnchor) {
                    merged.add(wanted.get(placed++));
                }
                nextAnchor = shared.nextSetBit(placed);
            } else if (nextAnchor < 0 && placed < wanted.size()) {
                merged.add(wanted.get(placed++)); // a spare duplicate gives up its place
            }
        }
        merged.addAll(wanted.subList(placed, wanted.size()));
        return merged;
    }
}
