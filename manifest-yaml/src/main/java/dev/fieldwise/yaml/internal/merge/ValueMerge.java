package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Merges the values alone, with aliases expanded. A missing node is a value that is not there. */
final class ValueMerge {
    private ValueMerge() {}

    static JsonNode merge(Sides<JsonNode> values, Site site) {
        if (!values.disagree()) {
            return values.changed();
        }
        if (!canOpen(values) || !site.isGranular(values.ours())) {
            return site.conflict(values);
        }
        return values.ours().isObject() ? members(values, site) : items(values, site);
    }

    /** Whether all three are containers of one sort, though the base may be nothing yet. */
    static boolean canOpen(Sides<JsonNode> values) {
        JsonNodeType type = values.ours().getNodeType();
        JsonNode base = values.base();
        return values.ours().isContainerNode()
                && values.theirs().getNodeType() == type
                && (base.getNodeType() == type || base.isMissingNode() || base.isNull());
    }

    private static JsonNode members(Sides<JsonNode> maps, Site site) {
        ObjectNode merged = JsonNodeFactory.instance.objectNode();
        Stream.concat(maps.ours().propertyStream(), maps.theirs().propertyStream())
                .map(Map.Entry::getKey)
                .distinct()
                .forEach(name -> merged.set(name, merge(maps.map(map -> map.path(name)), site.member(name))));
        return merged.removeIf(JsonNode::isMissingNode);
    }

    private static JsonNode items(Sides<JsonNode> lists, Site site) {
        Sides<List<JsonNode>> items = lists.map(list -> list.valueStream().toList());
        Optional<Sides<List<String>>> ids = Identities.ofItems(site.structure(), items);
        if (ids.isEmpty()) {
            return site.conflict(lists);
        }
        if (Interleaving.ordersClash(ids.get())) {
            site.conflict(lists);
        }
        ArrayNode merged = JsonNodeFactory.instance.arrayNode();
        Interleaving.lineUp(items, ids.get(), MissingNode.getInstance(), site.preferred())
                .forEach(item -> merged.add(merge(item, site.item(item))));
        return merged.removeIf(JsonNode::isMissingNode);
    }
}
