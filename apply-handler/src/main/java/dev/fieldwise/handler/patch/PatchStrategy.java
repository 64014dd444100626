package dev.fieldwise.handler.patch;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How the legacy tags say that one node is patched. A node without a schema has no tags. */
record PatchStrategy(@Nullable Schema schema) {
    private static final PatchStrategy NONE = new PatchStrategy(null);

    /** That of a map's member. A list's items have the members of their own schema, and the list's tags. */
    PatchStrategy member(String name) {
        if (schema == null) {
            return NONE;
        }
        return new PatchStrategy(
                Objects.requireNonNullElse(schema.resolved().items(), schema).member(name));
    }

    boolean merges() {
        return has("merge");
    }

    boolean replaces() {
        return has("replace");
    }

    boolean retainsKeys() {
        return has("retainKeys");
    }

    /** The one field that a merge list's maps are matched by. A list of scalars has none. */
    String mergeKey() {
        return schema == null ? "" : schema.tags().patchMergeKey();
    }

    /** What tells an item of this list from the others. */
    String keyOf(JsonNode item) {
        JsonNode key = item.isObject() ? item.get(mergeKey()) : item;
        if (key == null) {
            throw new PatchException(500, "an item of a list lacks its merge key " + mergeKey());
        }
        return CompactJson.KUBERNETES.print(key);
    }

    List<String> keysOf(Iterable<JsonNode> items) {
        List<String> keys = new ArrayList<>();
        items.forEach(item -> keys.add(keyOf(item)));
        return keys;
    }

    private boolean has(String word) {
        return schema != null && schema.tags().patchStrategy().contains(word);
    }
}
