package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The strings that a side replaced throughout a document, such as a misspelt API group. Such an edit belongs to no one item. */
final class Replacements {
    private Replacements() {}

    /** The versions, with those replacements made in all three. */
    static Sides<JsonNode> madeIn(Sides<JsonNode> versions) {
        Sides<Map<JsonNode, Integer>> counts = versions.map(version -> count(version, new HashMap<>()));
        Map<JsonNode, JsonNode> replacements = new HashMap<>();
        for (Side side : Side.editors()) {
            Map<Integer, List<JsonNode>> come = onlyIn(counts.get(side), counts.base());
            onlyIn(counts.base(), counts.get(side)).forEach((times, gone) -> {
                List<JsonNode> heirs = come.getOrDefault(times, List.of());
                if (times > 1 && gone.size() == 1 && heirs.size() == 1) {
                    replacements.put(gone.get(0), heirs.get(0));
                }
            });
        }
        return versions.map(version -> replaced(version, replacements));
    }

    /** The strings that the other lacks, by how often they stand in the one. */
    private static Map<Integer, List<JsonNode>> onlyIn(Map<JsonNode, Integer> one, Map<JsonNode, Integer> other) {
        return one.keySet().stream().filter(text -> !other.containsKey(text)).collect(Collectors.groupingBy(one::get));
    }

    private static Map<JsonNode, Integer> count(JsonNode value, Map<JsonNode, Integer> counts) {
        if (value.isTextual()) {
            counts.merge(value, 1, Integer::sum);
        }
        value.forEach(child -> count(child, counts));
        return counts;
    }

    private static JsonNode replaced(JsonNode value, Map<JsonNode, JsonNode> replacements) {
        if (value.isObject()) {
            ObjectNode map = JsonNodeFactory.instance.objectNode();
            value.properties().forEach(member -> map.set(member.getKey(), replaced(member.getValue(), replacements)));
            return map;
        }
        if (value.isArray()) {
            ArrayNode list = JsonNodeFactory.instance.arrayNode();
            value.forEach(item -> list.add(replaced(item, replacements)));
            return list;
        }
        return replacements.getOrDefault(value, value);
    }
}
