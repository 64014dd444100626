package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.schema.model.Schema;

/** Finds the items of keyed lists that omit a key with no default. */
public final class PartialKeys {
    /** Before, an apply could not merge such an item. */
    public static final Feature ARE_MERGED = Feature.since(34);

    private PartialKeys() {}

    public static void report(JsonNode value, Schema schema, Place place) {
        SchemaWalk.visit(value, schema, place, PartialKeys::reportInList);
    }

    private static void reportInList(JsonNode list, Schema schema, Place place) {
        Schema items = schema.items();
        if (items == null || !list.isArray()) {
            return;
        }
        for (String key : schema.tags().keyFields()) {
            Schema field = items.member(key);
            for (int index = 0; field != null && field.effectiveDefault() == null && index < list.size(); index++) {
                if (list.get(index).isObject() && !list.get(index).has(key)) {
                    place.item(index).report("the item needs its key: " + key);
                }
            }
        }
    }
}
