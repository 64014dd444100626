package dev.fieldwise.model.internal.rules;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.model.internal.types.ListType;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the old value of a {@link Field}. Few rules ask, so it is found only then. */
final class OldValue {
    private final Features features;
    private final boolean isCreation;
    private final Supplier<JsonNode> search;
    private @Nullable JsonNode old;
    private @Nullable Map<Object, JsonNode> itemsByKey;

    private OldValue(Features features, boolean isCreation, Supplier<JsonNode> search) {
        this.features = features;
        this.isCreation = isCreation;
        this.search = search;
    }

    static OldValue root(JsonNode old, Features features) {
        return new OldValue(features, old.isMissingNode(), () -> old);
    }

    OldValue member(String name) {
        return isCreation ? this : new OldValue(features, false, () -> old().path(name));
    }

    OldValue item(JsonNode item, ListType list) {
        return isCreation
                ? this
                : new OldValue(
                        features,
                        false,
                        () -> itemsByKey(list).getOrDefault(list.keyOf(item), MissingNode.getInstance()));
    }

    boolean isCreation() {
        return isCreation;
    }

    Features features() {
        return features;
    }

    JsonNode old() {
        if (old == null) {
            old = search.get();
        }
        return old;
    }

    private Map<Object, JsonNode> itemsByKey(ListType list) {
        if (itemsByKey == null) {
            itemsByKey = new HashMap<>();
            for (JsonNode item : old()) {
                itemsByKey.putIfAbsent(list.keyOf(item), item);
            }
        }
        return itemsByKey;
    }
}
