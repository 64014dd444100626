package dev.fieldwise.manifests.internal.credentials;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The items in the states of a keyed list. It needs no topology: an item that leaves a key field to its default matches any. */
final class ItemIndex {
    private final Map<List<String>, Map<List<String>, List<JsonNode>>> byFieldsAndKey = new HashMap<>();

    ItemIndex(List<JsonNode> lists, List<String> keyFields) {
        for (JsonNode list : lists) {
            for (JsonNode item : list) {
                List<String> fields = keyFields.stream().filter(item::has).toList();
                byFieldsAndKey
                        .computeIfAbsent(fields, first -> new HashMap<>())
                        .computeIfAbsent(keyOf(item, fields), first -> new ArrayList<>())
                        .add(item);
            }
        }
    }

    /** The key itself comes first, since it tells something of an item that is in no state. */
    List<JsonNode> find(JsonNode key) {
        List<JsonNode> items = new ArrayList<>(List.of(key));
        byFieldsAndKey.forEach((fields, byKey) -> items.addAll(byKey.getOrDefault(keyOf(key, fields), List.of())));
        return items;
    }

    private static List<String> keyOf(JsonNode item, List<String> fields) {
        return fields.stream().map(field -> item.path(field).asText()).toList();
    }
}
