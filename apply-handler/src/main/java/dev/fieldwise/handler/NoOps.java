package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.stream.Stream;

/** Tells a write that would move only the times in managedFields, which the server then leaves as they were. */
final class NoOps {
    private NoOps() {}

    /**
     * Entries count by position, so a time that reorders them is a real write. That is unless plugins are recorded: they redo
     * their changes on every write, and the order that this gives must not count.
     */
    static boolean changesOnlyTimes(Endpoint endpoint, Revision revision, ObjectNode stored, boolean recordsPlugins) {
        ObjectNode old = revision.old();
        if (old == null || (endpoint.isBuiltIn() && EntrySpelling.isLeftByScale(old))) {
            return false;
        }
        // A custom object is compared before storage cleans it, so what storage drops makes a write every time.
        ObjectNode compared = endpoint.isBuiltIn() ? stored : revision.object();
        return endpoint.rules()
                .isSame(revision, withoutTimes(compared, recordsPlugins), withoutTimes(old, recordsPlugins));
    }

    private static ObjectNode withoutTimes(ObjectNode object, boolean inAnyOrder) {
        ObjectNode metadata = JsonValues.shallowCopy(object.path("metadata"));
        Stream<ObjectNode> entries = metadata.path("managedFields")
                .valueStream()
                .map(entry -> JsonValues.shallowCopy(entry).without("time"));
        metadata.putArray("managedFields")
                .addAll((inAnyOrder ? entries.sorted(JsonValues::compare) : entries).toList());
        return JsonValues.shallowCopy(object).set("metadata", metadata);
    }
}
