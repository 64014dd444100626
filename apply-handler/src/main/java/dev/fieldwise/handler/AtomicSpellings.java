package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.schema.model.Schema;
import org.jspecify.annotations.Nullable;

/**
 * In an update of a built-in kind, the server compares an atomic list as it holds it in memory. There {@code 1024Mi} is not
 * {@code 1Gi} and an empty map is not none, so sending either takes the list from its owner.
 */
final class AtomicSpellings {
    private AtomicSpellings() {}

    /** A copy of the decoded object in which atomic lists have such values as they were given. */
    static JsonNode restored(JsonNode decoded, JsonNode given, Schema schema) {
        JsonNode copy = decoded.deepCopy();
        restore(copy, given, schema, false);
        return copy;
    }

    private static void restore(JsonNode decoded, JsonNode given, Schema schema, boolean inAtomicList) {
        Schema items = schema.resolved().items();
        for (int index = 0; items != null && index < decoded.size(); index++) {
            restore(
                    decoded.path(index),
                    given.path(index),
                    items,
                    inAtomicList || !schema.tags().isAssociative());
        }
        if (inAtomicList && decoded instanceof ObjectNode record) {
            // The zero that a missing quantity becomes is not spelt as the stored one is either.
            record.properties()
                    .removeIf(member -> !given.has(member.getKey()) && isQuantity(schema.member(member.getKey())));
        }
        JsonNodes.forEachEntry(given, (name, value) -> {
            Schema member = schema.member(name);
            if (member == null || !(decoded instanceof ObjectNode map)) {
                return;
            }
            boolean wasEmptied = value.isContainerNode() && value.isEmpty() && !map.has(name);
            if (inAtomicList && (wasEmptied || (isQuantity(member) && !value.isNull()))) {
                map.set(name, value.isNumber() ? TextNode.valueOf(CompactJson.KUBERNETES.print(value)) : value);
            } else {
                restore(map.path(name), value, member, inAtomicList);
            }
        });
    }

    private static boolean isQuantity(@Nullable Schema schema) {
        return schema != null && schema.definitionName().endsWith(".Quantity");
    }
}
