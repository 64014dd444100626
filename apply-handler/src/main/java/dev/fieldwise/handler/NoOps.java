package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tells the writes that change nothing. */
final class NoOps {
    private NoOps() {}

    /**
     * Whether a write would move only the times in managedFields, which the server then leaves as they were.
     *
     * <p>Entries count by position, so a time that reorders them is a real write. That is unless plugins are recorded: they redo
     * their changes on every write, and the order that this gives must not count.
     */
    static boolean changesOnlyTimes(
            Endpoint endpoint, PendingWrite revision, ObjectNode stored, boolean recordsPlugins) {
        ObjectNode old = revision.old();
        if (old == null) {
            return false;
        }
        // A custom object is compared before storage cleans it, so what storage drops makes a write every time.
        ObjectNode compared = endpoint.isBuiltIn() ? stored : revision.object();
        return !endpoint.rules().alwaysDiffers(revision)
                && endpoint.rules().isSame(revision, withoutEntries(compared), withoutEntries(old))
                && JsonValues.equal(
                        entriesWithoutTimes(compared, recordsPlugins), entriesWithoutTimes(old, recordsPlugins))
                && !EntrySpelling.isLeftByScale(endpoint, old);
    }

    /** Whether two objects have the very same entries, but for their times and their order. */
    static boolean spellsSameOwnership(JsonNode left, JsonNode right) {
        JsonNode entries = left.path("metadata").path("managedFields");
        JsonNode others = right.path("metadata").path("managedFields");
        if (entries.size() != others.size()) {
            return false;
        }
        Map<List<String>, JsonNode> fields = new HashMap<>();
        entries.forEach(entry -> fields.put(owner(entry), entry.path("fieldsV1")));
        for (JsonNode other : others) {
            if (!JsonValues.equal(fields.remove(owner(other)), other.path("fieldsV1"))) {
                return false;
            }
        }
        return true;
    }

    private static List<String> owner(JsonNode entry) {
        return List.of(
                Members.text(entry, "manager"),
                Members.text(entry, "operation"),
                Members.text(entry, "apiVersion"),
                Members.text(entry, "subresource"));
    }

    static ObjectNode withoutEntries(JsonNode object) {
        return JsonValues.withoutMetadata(object, "managedFields");
    }

    private static JsonNode entriesWithoutTimes(ObjectNode object, boolean inAnyOrder) {
        Stream<ObjectNode> entries = JsonNodes.values(object.path("metadata").path("managedFields"))
                .map(entry -> JsonValues.shallowCopy(entry).without("time"));
        return object.arrayNode().addAll((inAnyOrder ? entries.sorted(JsonValues::compare) : entries).toList());
    }
}
