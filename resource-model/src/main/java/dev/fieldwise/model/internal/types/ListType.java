package dev.fieldwise.model.internal.types;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Place;
import java.util.List;

/**
 * A list of one type.
 *
 * @param keys the fields that identify an item, if any do
 */
public record ListType(StoredType items, List<String> keys) implements StoredType {
    @Override
    public JsonNode clean(JsonNode value, Place place, Visitor visitor) {
        if (!(value instanceof ArrayNode list)) {
            if (value.isNull()) {
                return value;
            }
            place.reportExpected("a list", value);
            return JsonNodeFactory.instance.arrayNode();
        }
        for (int index = 0; index < list.size(); index++) {
            JsonNode item = list.get(index);
            if (!StoredType.isPlainlyClean(items, item)) {
                list.set(index, items.clean(item, place.item(index), visitor));
            }
        }
        return list;
    }

    @Override
    public boolean isSame(JsonNode left, JsonNode right) {
        boolean isSame = left.size() == right.size();
        for (int index = 0; isSame && index < left.size(); index++) {
            isSame = items.isSame(left.path(index), right.path(index));
        }
        return isSame;
    }

    /** What an item is known by from one write to the next. */
    public Object keyOf(JsonNode item) {
        return keys.isEmpty() ? item : keys.stream().map(item::path).toList();
    }

    /** The item of another list that has the key of this one, or a missing node. */
    public JsonNode namesake(JsonNode list, JsonNode item) {
        return JsonNodes.values(list)
                .filter(other -> keyOf(other).equals(keyOf(item)))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    @Override
    public JsonNode zero() {
        return NullNode.getInstance();
    }
}
