package dev.fieldwise.handler.internal.custom;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.check.Reason;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the items of sets and keyed lists that are there twice. */
final class DuplicateItems {
    private DuplicateItems() {}

    static boolean existIn(JsonNode value, Schema schema) {
        Place trial = Place.root();
        report(value, schema, trial);
        return !trial.findings().isEmpty();
    }

    static void report(JsonNode value, Schema declared, Place place) {
        Schema schema = declared.resolved();
        value.forEachEntry((name, member) -> {
            Schema memberSchema = schema.member(name);
            if (memberSchema != null
                    && member.isContainerNode()
                    && !memberSchema.definitionName().endsWith(".ObjectMeta")) {
                report(member, memberSchema, place.member(name));
            }
        });
        if (!value.isArray() || schema.items() == null) {
            return;
        }
        Map<String, Integer> seen = new HashMap<>();
        for (int index = 0; index < value.size(); index++) {
            Integer first =
                    schema.tags().isAssociative() ? seen.putIfAbsent(keyOf(value.get(index), schema), index) : null;
            if (first != null) {
                place.item(index).report(Reason.DUPLICATE, "duplicate of item " + first);
            }
            report(value.get(index), schema.items(), place.item(index));
        }
    }

    /** The items of a keyed list by their keys. Those of any other list have none to be matched by. */
    static Map<String, JsonNode> byKey(@Nullable JsonNode list, Schema schema) {
        Map<String, JsonNode> items = new HashMap<>();
        if (list != null && !schema.tags().keyFields().isEmpty()) {
            list.forEach(item -> items.putIfAbsent(keyOf(item, schema), item));
        }
        return items;
    }

    static String keyOf(JsonNode item, Schema list) {
        List<String> fields = list.tags().keyFields();
        return CompactJson.KUBERNETES.print(
                fields.isEmpty() ? item : JsonValues.shallowCopy(item).retain(fields));
    }
}
