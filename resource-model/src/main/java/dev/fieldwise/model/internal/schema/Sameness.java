package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.cel.MapValues;
import dev.fieldwise.schema.model.Schema;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Whether a value is its old self, as ratcheting sees it. The answer is worked out once, when it is first asked for. */
final class Sameness implements BooleanSupplier {
    private final JsonNode value;
    private final JsonNode old;
    private final Schema schema;
    private @Nullable Boolean answer;

    Sameness(JsonNode value, JsonNode old, Schema schema) {
        this.value = value;
        this.old = old;
        this.schema = schema;
    }

    @Override
    public boolean getAsBoolean() {
        if (answer == null) {
            answer = isSame(value, old, schema);
        }
        return answer;
    }

    /** A keyed list may be in another order. A member that the schema does not describe never counts as the same. */
    private static boolean isSame(JsonNode value, @Nullable JsonNode old, @Nullable Schema declared) {
        if (old == null || declared == null || value.getNodeType() != old.getNodeType() || value.size() != old.size()) {
            return false;
        }
        Schema schema = declared.resolved();
        if (value.isObject()) {
            return value.properties().stream()
                    .allMatch(member ->
                            isSame(member.getValue(), old.get(member.getKey()), schemaOf(member.getKey(), schema)));
        }
        if (value.isArray() && schema.tags().listType().equals("map")) {
            Map<String, JsonNode> oldItems = DuplicateItems.byKey(old, schema);
            return JsonNodes.values(value)
                    .allMatch(item -> isSame(item, oldItems.get(DuplicateItems.keyOf(item, schema)), schema.items()));
        }
        return JsonValues.equal(value, old);
    }

    private static @Nullable Schema schemaOf(String member, Schema object) {
        return object.properties().getOrDefault(member, MapValues.schemaOf(object));
    }
}
