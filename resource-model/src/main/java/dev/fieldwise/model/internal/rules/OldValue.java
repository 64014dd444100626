package dev.fieldwise.model.internal.rules;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.model.internal.types.ListType;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the old value of a {@link Field}. Few rules ask, so it is found only then. */
final class OldValue {
    private final Set<? extends Feature> gates;
    private final boolean isCreation;
    private final Supplier<JsonNode> search;
    private @Nullable JsonNode old;
    private @Nullable Map<Object, JsonNode> itemsByKey;

    private OldValue(Set<? extends Feature> gates, boolean isCreation, Supplier<JsonNode> search) {
        this.gates = gates;
        this.isCreation = isCreation;
        this.search = search;
    }

    static OldValue root(JsonNode old, Set<? extends Feature> gates) {
        return new OldValue(gates, old.isMissingNode(), () -> old);
    }

    OldValue member(String name) {
        return isCreation ? this : new OldValue(gates, false, () -> old().path(name));
    }

    OldValue item(JsonNode item, ListType list) {
        return isCreation
                ? this
                : new OldValue(
                        gates, false, () -> itemsByKey(list).getOrDefault(list.keyOf(item), MissingNode.getInstance()));
    }

    boolean isCreation() {
        return isCreation;
    }

    Set<? extends Feature> gates() {
        return gates;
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
