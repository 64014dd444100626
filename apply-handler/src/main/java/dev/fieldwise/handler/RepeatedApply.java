package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.merge.ApplyOptions;
import dev.fieldwise.merge.ApplyResult;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Place;
import java.time.Instant;
import java.util.Map;

/** A quick test for a controller's usual apply, which gives the live object again and so needs no validation. */
enum RepeatedApply {
    NOT_STORED,
    /** The content and the owners stay, but the server would write a new time or generation. */
    STORED_AGAIN,
    /** It takes a whole write to tell. */
    UNKNOWN;

    @SuppressWarnings("ReferenceEquality")
    static RepeatedApply of(Endpoint endpoint, JsonNode live, WriteRequest request) {
        RequestChecks.checkConfig(request.body(), endpoint.target());
        JsonNode respelt = endpoint.rules().speltAs(live, request.body(), endpoint.version());
        // An apply by kubectl also rewrites the last-applied annotation.
        if (respelt == null || request.manager().equals(LastApplied.KUBECTL)) {
            return UNKNOWN;
        }
        // To the field manager another spelling is another value, which takes the field from those who share it.
        JsonNode config = respelt == request.body() || sharesAField(live, request.manager()) ? request.body() : respelt;
        try {
            if (!endpoint.fields().wouldChange(live, config, request.manager())) {
                return config == request.body() ? NOT_STORED : withANewTime(endpoint, live, request);
            }
            return endpoint.isBuiltIn() && decodesToLive(endpoint, live, config, request.manager())
                    ? withANewTime(endpoint, live, request)
                    : UNKNOWN;
        } catch (InvalidObjectException forTheWholeWriteToExplain) {
            return UNKNOWN;
        }
    }

    /** The config may set a zero that is dropped, or leave a default out of an atomic value. */
    private static boolean decodesToLive(Endpoint endpoint, JsonNode live, JsonNode config, String manager) {
        if (!(endpoint.fields().apply(live, config, ApplyOptions.by(manager)) instanceof ApplyResult.Applied applied)
                || !NoOps.spellsSameOwnership(applied.object(), live)) {
            return false;
        }
        Place root = Place.root();
        ObjectNode stored = endpoint.rules().store(NoOps.withoutEntries(applied.object()), endpoint.version(), root);
        return JsonValues.equal(stored, NoOps.withoutEntries(live))
                && root.findings().isEmpty();
    }

    /** The field manager sees a change, and gives the entry a new time. The server takes that back if nothing else differs. */
    private static RepeatedApply withANewTime(Endpoint endpoint, JsonNode live, WriteRequest request) {
        ObjectNode object = JsonValues.shallowCopy(live);
        PendingWrite revision =
                new PendingWrite(request.body(), object, object, endpoint.version(), false, false, Instant.EPOCH);
        return isLastApplier(live, request.manager())
                        && !EntrySpelling.isLeftByScale(endpoint, live)
                        && !endpoint.rules().alwaysDiffers(revision)
                ? NOT_STORED
                : STORED_AGAIN;
    }

    private static boolean sharesAField(JsonNode live, String manager) {
        JsonNode entries = live.path("metadata").path("managedFields");
        for (JsonNode own : entries) {
            if (isApplier(own, manager)) {
                return JsonNodes.values(entries)
                        .filter(other -> !isApplier(other, manager))
                        .anyMatch(other -> !other.path("apiVersion").equals(own.path("apiVersion"))
                                || overlap(own.path("fieldsV1"), other.path("fieldsV1")));
            }
        }
        return true;
    }

    /** Whether one ends a path that the other has too, apart from the marks of maps and items. */
    private static boolean overlap(JsonNode fields, JsonNode others) {
        for (Map.Entry<String, JsonNode> other : others.properties()) {
            JsonNode own = other.getKey().equals(".") ? null : fields.get(other.getKey());
            if (own != null && (own.isEmpty() || other.getValue().isEmpty() || overlap(own, other.getValue()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isApplier(JsonNode entry, String manager) {
        return Members.text(entry, "operation").equals("Apply")
                && Members.text(entry, "manager").equals(manager)
                && Members.text(entry, "subresource").isEmpty();
    }

    /** Otherwise a new time would move its entry. */
    private static boolean isLastApplier(JsonNode live, String manager) {
        JsonNode last = MissingNode.getInstance();
        for (JsonNode entry : live.path("metadata").path("managedFields")) {
            last = Members.text(entry, "operation").equals("Apply") ? entry : last;
        }
        return isApplier(last, manager);
    }
}
