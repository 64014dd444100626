package dev.fieldwise.handler;

import java.time.Instant;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.merge.ApplyOptions;
import dev.fieldwise.merge.ApplyResult;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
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
    static boolean changesOnlyTimes(Endpoint endpoint, Revision revision, ObjectNode stored, boolean recordsPlugins) {
        ObjectNode old = revision.old();
        if (old == null || EntrySpelling.isLeftByScale(endpoint, old)) {
            return false;
        }
        // A custom object is compared before storage cleans it, so what storage drops makes a write every time.
        ObjectNode compared = endpoint.isBuiltIn() ? stored : revision.object();
        return !endpoint.rules().alwaysDiffers(revision) && endpoint.rules()
                .isSame(revision, withoutTimes(compared, recordsPlugins), withoutTimes(old, recordsPlugins));
    }

    /** A quick test for a controller's usual apply, which gives the live object again and so needs no validation. It may miss one. */
    static boolean isAlreadySo(Endpoint endpoint, JsonNode live, WriteRequest request) {
        RequestChecks.checkConfig(request.body(), endpoint.target());
        ApplyResult result;
        try {
            result = endpoint.fields().apply(live, request.body(), ApplyOptions.by(request.manager()));
        } catch (InvalidObjectException forTheWholeWriteToExplain) {
            return false;
        }
        // An apply by kubectl also rewrites the last-applied annotation.
        if (!(result instanceof ApplyResult.Applied applied)
                || request.manager().equals(LastApplied.KUBECTL)) {
            return false;
        }
        if (!applied.changed() || !endpoint.isBuiltIn()) {
            return !applied.changed();
        }
        ObjectNode merged = applied.object();
        ObjectNode before = JsonValues.shallowCopy(live);
        Revision revision = new Revision(request.body(), before, before, endpoint.version(), false, false, Instant.EPOCH);
        if (!isLastApplier(live, request.manager())
                || EntrySpelling.isLeftByScale(endpoint, live)
                || endpoint.rules().alwaysDiffers(revision)
                || !JsonValues.equal(fieldsByOwner(merged), fieldsByOwner(before))) {
            return false;
        }
        // The config may only spell otherwise what is stored, or leave a default out of an atomic value.
        Members.metadata(merged).remove("managedFields");
        before.set("metadata", JsonValues.shallowCopy(live.path("metadata")).without("managedFields"));
        Place root = Place.root();
        return JsonValues.equal(endpoint.rules().stored(merged, endpoint.version(), root), before)
                && root.findings().isEmpty();
    }

    /** Otherwise a new time would move its entry. */
    private static boolean isLastApplier(JsonNode live, String manager) {
        JsonNode last = MissingNode.getInstance();
        for (JsonNode entry : live.path("metadata").path("managedFields")) {
            last = Members.text(entry, "operation").equals("Apply") ? entry : last;
        }
        return Members.text(last, "manager").equals(manager) && Members.text(last, "subresource").isEmpty();
    }

    private static JsonNode fieldsByOwner(JsonNode object) {
        ObjectNode byOwner = JsonNodeFactory.instance.objectNode();
        for (JsonNode entry : object.path("metadata").path("managedFields")) {
            byOwner.set(
                    CompactJson.KUBERNETES.print(JsonValues.shallowCopy(entry).without(List.of("time", "fieldsV1"))),
                    entry.get("fieldsV1"));
        }
        return byOwner;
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
