package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The topology of a list: atomic, a set, or keyed. */
public final class ListTopology extends Topology {
    private static final int FEW_ITEMS = 5;

    private final Topology items;
    private final boolean atomic;
    /** An ArrayList, since this is walked for every item, and an immutable list's iterator costs more. */
    private final List<Key> keys;

    private final boolean isExact;

    private ListTopology(Topology items, boolean atomic, List<Key> keys, boolean isExact) {
        this.isExact = isExact;
        this.items = items;
        this.atomic = atomic;
        this.keys = new ArrayList<>(keys);
    }

    static ListTopology atomic(Topology items) {
        return new ListTopology(items, true, List.of(), false);
    }

    static ListTopology associative(Topology items, List<String> keyFields) {
        List<Key> keys = keyFields.stream()
                .distinct()
                .sorted(JsonValues.TEXT_ORDER)
                .map(name -> new Key(name, CompactJson.FIELDS_V1.print(TextNode.valueOf(name)) + ":", null))
                .toList();
        return new ListTopology(items, false, keys, false);
    }

    /** This list, in which an item that lacks the key field is known by the given value. */
    public ListTopology withDefault(String keyField, JsonNode value) {
        if (!keyFields().contains(keyField)) {
            throw new IllegalArgumentException(keyField + " is not one of the key fields " + keyFields());
        }
        List<Key> defaulted = keys.stream()
                .map(key -> key.name.equals(keyField) ? new Key(key.name, key.label, value.deepCopy()) : key)
                .toList();
        return new ListTopology(items, atomic, defaulted, isExact);
    }

    /** This list with other items, whose keys are never rounded. */
    ListTopology exact(Topology otherItems) {
        return new ListTopology(otherItems, atomic, keys, true);
    }

    Topology items() {
        return items.resolved();
    }

    boolean isAtomic() {
        return atomic;
    }

    List<String> keyFields() {
        return keys.stream().map(Key::name).toList();
    }

    /** Whether the item can be told from others: a scalar in a set, or a map with some key in a keyed list. */
    boolean identifies(JsonNode item) {
        if (keys.isEmpty()) {
            return ScalarTopology.isScalar(item);
        }
        for (Key key : keys) {
            if (key.in(item) != null) {
                return item.isObject();
            }
        }
        return false;
    }

    /** Whether a map holds key fields of this list, and nothing else. */
    boolean isKey(JsonNode fields) {
        return !fields.isEmpty() && keyFields().containsAll(JsonValues.sortedNames(fields));
    }

    /** Whether it holds only some of them. */
    boolean lacksKeyFields(JsonNode fields) {
        return fields.size() < keys.size() && isKey(fields);
    }

    /** Whether an item has the same identity without this key field, because it holds the default. */
    boolean isDefaulted(String keyField, JsonNode item) {
        return keys.stream()
                .anyMatch(key -> key.name.equals(keyField) && JsonValues.equal(key.fallback, item.get(keyField)));
    }

    /** The identity of an item that this list {@linkplain #identifies identifies}. */
    String token(JsonNode item) {
        String token = keys.isEmpty() ? Tokens.ofSetItem(item) : keyToken(item);
        return isExact ? Tokens.exact(token) : token;
    }

    /** The same as a step of a path. */
    PathElement element(JsonNode item) {
        if (keys.isEmpty()) {
            return new PathElement.SetItem(item);
        }
        ObjectNode fields = JsonValues.mapFor(keys.size());
        for (Key key : keys) {
            JsonNode value = key.in(item);
            if (value != null) {
                fields.set(key.name, value);
            }
        }
        return new PathElement.KeyedItem(fields);
    }

    /** Whether a token plainly names an item by the key fields of this list, all of them and no others. */
    boolean isKeyedAs(String token) {
        int position = 2;
        for (Key key : keys) {
            if (position < 0 || !token.startsWith(key.label, position + 1)) {
                return false;
            }
            position = token.indexOf(',', position + 1);
        }
        return keys.isEmpty() || position < 0;
    }

    private String keyToken(JsonNode item) {
        StringBuilder token = new StringBuilder(48).append("k:");
        char separator = '{';
        for (Key key : keys) {
            JsonNode value = key.in(item);
            if (value != null) {
                CompactJson.FIELDS_V1.append(token.append(separator).append(key.label), value);
                separator = ',';
            }
        }
        return token.append('}').toString();
    }

    /** Whether two lists have the same identities in the same order, which spares hashing them. */
    boolean linesUp(JsonNode left, JsonNode right) {
        if (left.size() != right.size()) {
            return false;
        }
        for (int index = 0; index < left.size(); index++) {
            if (!sameIdentity(left.get(index), right.get(index))) {
                return false;
            }
        }
        return true;
    }

    /** Whether a list is short enough to tell without hashing that no two items have one identity, and none do. */
    boolean isPlainlyDistinct(JsonNode list) {
        if (list.size() > FEW_ITEMS) {
            return false;
        }
        for (int index = 1; index < list.size(); index++) {
            for (int earlier = 0; earlier < index; earlier++) {
                if (sameIdentity(list.get(earlier), list.get(index))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The items of a list that have the identity of one of the given ones. */
    JsonNode namesakes(JsonNode list, List<JsonNode> wanted) {
        ArrayNode found = JsonNodeFactory.instance.arrayNode();
        for (JsonNode item : list) {
            for (JsonNode each : wanted) {
                if (sameIdentity(item, each)) {
                    found.add(item);
                    break;
                }
            }
        }
        return found;
    }

    /** The copies of each item by its token. There is more than one only where an update left duplicates. */
    Map<String, List<JsonNode>> byToken(JsonNode list) {
        Map<String, List<JsonNode>> copies = new LinkedHashMap<>(2 * list.size());
        for (JsonNode item : list) {
            copies.computeIfAbsent(token(item), unused -> new ArrayList<>(1)).add(item);
        }
        return copies;
    }

    private boolean sameIdentity(JsonNode left, JsonNode right) {
        for (Key key : keys) {
            if (!JsonValues.equal(key.in(left), key.in(right))) {
                return false;
            }
        }
        return !keys.isEmpty() || JsonValues.equal(left, right);
    }

    private record Key(String name, String label, @Nullable JsonNode fallback) {
        @Nullable
        JsonNode in(JsonNode item) {
            JsonNode value = item.get(name);
            return value != null ? value : fallback;
        }
    }
}
