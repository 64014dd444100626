package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.schema.model.Schema;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the items of sets and keyed lists that are there twice. */
public final class DuplicateItems {
    private DuplicateItems() {}

    public static boolean existIn(JsonNode value, Schema schema) {
        Place trial = Place.root();
        report(value, schema, trial);
        return !trial.findings().isEmpty();
    }

    public static void report(JsonNode value, Schema schema, Place place) {
        SchemaWalk.visit(value, schema, place, DuplicateItems::reportInList);
    }

    /** The server names only the second of equal items, and none in a keyed list that has an item of another type. */
    private static void reportInList(JsonNode list, Schema schema, Place place) {
        if (!list.isArray() || !schema.tags().isAssociative() || list.size() < 2) {
            return;
        }
        if (!schema.tags().keyFields().isEmpty()
                && JsonNodes.values(list).anyMatch(item -> !item.isObject() && !item.isNull())) {
            return;
        }
        Map<String, Integer> firsts = new HashMap<>();
        Set<Integer> repeated = new HashSet<>();
        for (int index = 0; index < list.size(); index++) {
            Integer first = firsts.putIfAbsent(keyOf(list.get(index), schema), index);
            if (first != null && repeated.add(first)) {
                place.item(index).report(Reason.DUPLICATE, "duplicate of item " + first);
            }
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
