package dev.fieldwise.manifests.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonSize;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compiling a CRD's CEL rules takes longer than all the rest of a merge, and most edits cannot bear on them. */
final class CrdRules {
    private static final String RULES = "x-kubernetes-validations";
    private static final List<String> FOR_READERS = List.of("description", "title", "example", "externalDocs");
    private static final List<String> ELEMENTS = List.of("items", "additionalProperties");

    /** The rules of a larger one may be what makes it too large for a request. */
    private static final int MOST_CHARACTERS = 1 << 20;

    private CrdRules() {}

    /** A merged CRD less its rules, if they and all that they can see are as in one side, and so have no new fault. Otherwise the document itself. */
    static JsonNode withoutIfSettled(JsonNode merged, Stream<JsonNode> sides) {
        if (!merged.path("kind").asText().equals("CustomResourceDefinition")
                || JsonSize.of(merged).characters() > MOST_CHARACTERS) {
            return merged;
        }
        List<JsonNode> seen = seenByRules(merged);
        if (seen.isEmpty() || sides.map(CrdRules::seenByRules).noneMatch(seen::equals)) {
            return merged;
        }
        JsonNode rest = merged.deepCopy();
        schemasOf(rest).forEach(CrdRules::removeRules);
        return rest;
    }

    private static Stream<JsonNode> schemasOf(JsonNode crd) {
        return JsonNodes.values(crd.at("/spec/versions")).map(version -> version.at("/schema/openAPIV3Schema"));
    }

    private static List<JsonNode> seenByRules(JsonNode crd) {
        return schemasOf(crd)
                .map(schema -> seenByRules(schema, false))
                .filter(schema -> !schema.isMissingNode())
                .toList();
    }

    /** The nodes that have rules, all below them, and those on the way to them, whose bounds and defaults count. */
    private static JsonNode seenByRules(JsonNode node, boolean isBelowARule) {
        boolean isSeen = isBelowARule || node.has(RULES);
        ObjectNode below = JsonNodeFactory.instance.objectNode();
        childrenOf(node).forEach((step, child) -> below.set(step, seenByRules(child, isSeen)));
        JsonNodes.removeIf(below, JsonNode::isMissingNode);
        if (!isSeen && below.isEmpty()) {
            return MissingNode.getInstance();
        }
        ObjectNode keywords = JsonValues.shallowCopy(node).remove(FOR_READERS);
        keywords.remove(ELEMENTS.stream().filter(below::has).toList());
        return keywords.set("properties", below);
    }

    private static void removeRules(JsonNode node) {
        if (node instanceof ObjectNode keywords) {
            keywords.remove(RULES);
            childrenOf(node).values().forEach(CrdRules::removeRules);
        }
    }

    private static Map<String, JsonNode> childrenOf(JsonNode node) {
        Map<String, JsonNode> children = new HashMap<>();
        JsonNodes.forEachEntry(node.path("properties"), (name, property) -> children.put("." + name, property));
        for (String keyword : ELEMENTS) {
            if (node.path(keyword).isObject()) {
                children.put(keyword, node.get(keyword));
            }
        }
        return children;
    }
}
