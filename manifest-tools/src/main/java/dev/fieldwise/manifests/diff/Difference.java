package dev.fieldwise.manifests.diff;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One difference in an object. A missing node is a value that is not there. */
public record Difference(Type type, FieldPath path, JsonNode before, JsonNode after) {
    /** How a value differs. */
    public enum Type {
        /** Only the new object has it. */
        ADDED,
        /** Only the old object has it. */
        REMOVED,
        /** Both have it. */
        MODIFIED,
        /** The items that a set or keyed list kept come in another order. The values are lists of their identities. */
        REORDERED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Difference of(FieldPath path, JsonNode before, JsonNode after) {
        return new Difference(
                before.isMissingNode() ? Type.ADDED : after.isMissingNode() ? Type.REMOVED : Type.MODIFIED,
                path,
                before,
                after);
    }

    /** As a report may show it. */
    Difference masked(Mask mask) {
        if (type != Type.REORDERED) {
            return new Difference(
                    type, mask.over(path), mask.over(path, before), mask.overChanged(path, before, after));
        }
        // Both orders have the same identities.
        Map<String, String> shown = new HashMap<>();
        before.forEach(identity -> shown.put(identity.asText(), maskedIdentity(identity.asText(), mask)));
        return new Difference(type, mask.over(path), replaced(before, shown), replaced(after, shown));
    }

    /** A JSON Patch holds the new value and the keys that lead to it. It names items by their positions. */
    boolean patchShowsMoreThan(Difference masked) {
        return (type != Type.REORDERED && !after.equals(masked.after)) || !keys().equals(masked.keys());
    }

    private List<PathElement> keys() {
        return path.elements().stream()
                .filter(PathElement.Member.class::isInstance)
                .toList();
    }

    private String maskedIdentity(String identity, Mask mask) {
        FieldPath item = path.child(FieldPath.parse(identity).elements().get(0));
        return FieldPath.ROOT
                .child(mask.over(item).elements().get(path.elements().size()))
                .toString();
    }

    private static JsonNode replaced(JsonNode texts, Map<String, String> replacements) {
        ArrayNode replaced = JsonNodeFactory.instance.arrayNode();
        texts.forEach(text -> replaced.add(replacements.get(text.asText())));
        return replaced;
    }
}
