package dev.fieldwise.model.internal.types;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Place;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Holds a config beside the live object, before any merge. */
public final class Spellings {
    private Spellings() {}

    /**
     * The config with each value that only spells the live one otherwise, as {@code 0.5} does {@code 500m}, replaced by that one.
     * It is the config itself if there is none, and null if some value plainly differs. Items are paired only where they line up.
     */
    @SuppressWarnings("ReferenceEquality")
    public static @Nullable JsonNode asIn(JsonNode live, JsonNode config, StoredType type) {
        if (config instanceof ObjectNode map) {
            ObjectNode respelt = map;
            for (Map.Entry<String, JsonNode> member : map.properties()) {
                JsonNode stored = live.get(member.getKey());
                JsonNode value =
                        stored == null || (member.getValue() instanceof TextNode && stored.equals(member.getValue()))
                                ? member.getValue()
                                : asIn(stored, member.getValue(), type.below(member.getKey()));
                if (value == null) {
                    return null;
                }
                if (value != member.getValue()) {
                    respelt = (respelt == map ? JsonValues.shallowCopy(map) : respelt).set(member.getKey(), value);
                }
            }
            return respelt;
        }
        if (config instanceof ArrayNode list) {
            return type instanceof ListType listType ? itemsAsIn(live, list, listType) : list;
        }
        return type instanceof ScalarType scalar ? scalarAsIn(live, config, scalar) : config;
    }

    @SuppressWarnings("ReferenceEquality")
    private static @Nullable JsonNode itemsAsIn(JsonNode live, ArrayNode config, ListType type) {
        ArrayNode respelt = config;
        for (int index = 0; index < config.size() && linesUp(live.path(index), config.get(index), type); index++) {
            JsonNode item = asIn(live.get(index), config.get(index), type.items());
            if (item == null) {
                return null;
            }
            if (item != config.get(index)) {
                respelt = respelt == config ? config.arrayNode().addAll(config) : respelt;
                respelt.set(index, item);
            }
        }
        return respelt;
    }

    private static boolean linesUp(JsonNode live, JsonNode item, ListType type) {
        for (String key : type.keys()) {
            if (!live.path(key).equals(item.path(key))) {
                return false;
            }
        }
        return live.isObject();
    }

    /** A zero may be dropped and defaulted, so it tells nothing. */
    private static @Nullable JsonNode scalarAsIn(JsonNode live, JsonNode config, ScalarType type) {
        if (JsonValues.equal(live, config) || config.isNull() || JsonValues.equal(config, type.zero())) {
            return config;
        }
        Place place = Place.root();
        return JsonValues.equal(type.clean(config, place), live)
                        && place.findings().isEmpty()
                ? live
                : null;
    }
}
