package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;

/** The times in managedFields, which are no reason for a write. */
final class EntryTimes {
    private EntryTimes() {}

    /** Whether two objects are equal but for those times. Entries count by position, so a new order is a difference. */
    static boolean aloneDiffer(ObjectNode object, ObjectNode old) {
        return JsonValues.equal(withoutTimes(object), withoutTimes(old));
    }

    private static ObjectNode withoutTimes(ObjectNode object) {
        ObjectNode metadata = JsonValues.shallowCopy(object.path("metadata"));
        JsonNode entries = metadata.path("managedFields");
        ArrayNode timeless = metadata.putArray("managedFields");
        entries.forEach(entry -> timeless.add(JsonValues.shallowCopy(entry).<ObjectNode>without("time")));
        return JsonValues.shallowCopy(object).set("metadata", metadata);
    }
}
