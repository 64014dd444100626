package dev.fieldwise.admission.internal.classes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import java.util.List;
import java.util.stream.Stream;

/** Joins a Pod's tolerations with those of its RuntimeClass. */
final class Tolerations {
    private Tolerations() {}

    /** In their order, without those that another one makes needless. */
    static ArrayNode union(JsonNode first, JsonNode second) {
        List<JsonNode> all =
                Stream.concat(JsonNodes.values(first), JsonNodes.values(second)).toList();
        ArrayNode kept = JsonNodeFactory.instance.arrayNode();
        for (int i = 0; i < all.size(); i++) {
            JsonNode toleration = all.get(i);
            Stream<JsonNode> later =
                    all.subList(i + 1, all.size()).stream().filter(other -> !JsonValues.equal(other, toleration));
            if (Stream.concat(JsonNodes.values(kept), later).noneMatch(other -> covers(other, toleration))) {
                kept.add(toleration.<JsonNode>deepCopy());
            }
        }
        return kept;
    }

    private static boolean covers(JsonNode wide, JsonNode narrow) {
        boolean takesAnyValue = Members.text(wide, "operator").equals("Exists");
        boolean lastsAsLong = !Members.text(wide, "effect").equals("NoExecute")
                || wide.path("tolerationSeconds").asLong(Long.MAX_VALUE)
                        >= narrow.path("tolerationSeconds").asLong(Long.MAX_VALUE);
        return JsonValues.equal(wide, narrow)
                || (lastsAsLong
                        && (agree(wide, narrow, "key") || (takesAnyValue && !wide.has("key")))
                        && (agree(wide, narrow, "effect") || !wide.has("effect"))
                        && (takesAnyValue
                                || (wide.path("operator").asText("Equal").equals("Equal")
                                        && Members.text(narrow, "operator").equals("Equal")
                                        && agree(wide, narrow, "value"))));
    }

    private static boolean agree(JsonNode left, JsonNode right, String field) {
        return Members.text(left, field).equals(Members.text(right, field));
    }
}
