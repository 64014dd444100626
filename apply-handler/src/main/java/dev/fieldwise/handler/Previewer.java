package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Timestamps;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out the {@link Preview} of one apply. */
final class Previewer {
    private final Endpoints endpoints;
    private final Endpoint endpoint;
    private final WriteRequest request;
    private final Admission admission;
    private final Clock clock;
    private final Set<String> warnings;
    private final Set<String> doubts;

    Previewer(Endpoints endpoints, Endpoint endpoint, WriteRequest request, Admission admission, Clock clock) {
        this.endpoints = endpoints;
        this.endpoint = endpoint;
        this.request = request;
        this.admission = admission;
        this.clock = clock;
        // An endpoint warns only of a schema, rules or a conversion that are not known.
        this.warnings = new LinkedHashSet<>(endpoint.warnings());
        this.doubts = new LinkedHashSet<>(endpoint.warnings());
    }

    Preview of(@Nullable JsonNode live) {
        if (live == null) {
            store(null, null, false, clock);
            return preview(List.of(FieldPath.ROOT), true, List.of());
        }
        if (live.path("metadata").path("managedFields").isEmpty()) {
            doubts.add("the live object has no managedFields, so what the apply would prune is not known");
        }
        if (endpoint.rules().mayBeStoredWithMore(endpoint.version())) {
            doubts.add("another version has other fields or defaults, and only the CRD says which one is stored");
        }
        RepeatedApply repeated =
                admission.plugins().isEmpty() ? RepeatedApply.of(endpoint, live, request) : RepeatedApply.UNKNOWN;
        if (repeated != RepeatedApply.UNKNOWN) {
            return sameContent(repeated == RepeatedApply.STORED_AGAIN, List.of());
        }
        if (!endpoint.isBuiltIn()
                && !Members.text(live, "apiVersion").equals(endpoint.target().apiVersion())) {
            doubts.add(Endpoint.IN_ANOTHER_VERSION);
        }
        ObjectNode old = endpoint.load(live, this::leftOut);
        Clock later = laterThanEveryEntry(old);
        WriteResult result = store(live, old, false, later);
        List<Conflict> conflicts = List.of();
        if (result instanceof WriteResult.Conflicted conflicted) {
            conflicts = conflicted.conflicts();
            result = store(live, old, true, later);
        }
        return compare(old, ((WriteResult.Written) result).object(), conflicts);
    }

    private WriteResult store(@Nullable JsonNode live, @Nullable ObjectNode old, boolean force, Clock time) {
        WriteResult result = new Write(endpoints, endpoint, request.force(force), admission, time)
                .forPreview(doubts::add)
                .to(live, old);
        if (result instanceof WriteResult.Written written) {
            warnings.addAll(written.warnings());
        }
        return result;
    }

    private Preview compare(ObjectNode before, ObjectNode after, List<Conflict> conflicts) {
        if (JsonValues.equal(before, after)) {
            return sameContent(false, conflicts);
        }
        List<FieldPath> fields = endpoint.version()
                .topology()
                .compare(SystemMetadata.content(before), SystemMetadata.content(after))
                .paths();
        boolean changesOwnership = !NoOps.spellsSameOwnership(before, after);
        return fields.isEmpty() && !changesOwnership
                ? sameContent(true, conflicts)
                : preview(fields, changesOwnership, conflicts);
    }

    private Preview sameContent(boolean isStoredAgain, List<Conflict> conflicts) {
        if (isStoredAgain || hasMetadataThatIsNeverStored()) {
            doubts.add("the server would store the same content again, with a new generation or time");
        }
        return preview(List.of(), false, conflicts);
    }

    /** The server looks for a change before it drops these, and so always finds one. A built-in kind sheds its nulls earlier. */
    private boolean hasMetadataThatIsNeverStored() {
        JsonNode metadata = request.body().path("metadata");
        if (endpoint.isBuiltIn()) {
            return !Members.text(metadata, "selfLink").isEmpty();
        }
        return metadata.has("selfLink")
                || metadata.path("deletionTimestamp").isNull()
                || metadata.path("deletionGracePeriodSeconds").isNull()
                || JsonNodes.values(metadata.path("labels")).anyMatch(JsonNode::isNull)
                || JsonNodes.values(metadata.path("annotations")).anyMatch(JsonNode::isNull);
    }

    private Preview preview(List<FieldPath> fields, boolean changesOwnership, List<Conflict> conflicts) {
        return new Preview(fields, changesOwnership, conflicts, List.copyOf(warnings), List.copyOf(doubts));
    }

    /** The cluster knows this field, and an apply may prune or replace it, unless it is in a status that no apply reaches. */
    private void leftOut(FieldPath unknown) {
        String warning = Endpoint.leftOut(unknown);
        warnings.add(warning);
        if (!(endpoint.version().hasStatus() && unknown.elements().get(0).equals(new PathElement.Member("status")))) {
            doubts.add(warning);
        }
    }

    /** A new time can reorder the entries, which makes a write. The server's clock may be ahead of ours. */
    private Clock laterThanEveryEntry(ObjectNode old) {
        Instant latest = clock.instant();
        for (JsonNode entry : old.path("metadata").path("managedFields")) {
            if (entry.path("time").isTextual()) {
                Instant next = Timestamps.parse(entry.path("time").textValue()).plusSeconds(1);
                latest = next.isAfter(latest) ? next : latest;
            }
        }
        return Clock.fixed(latest, ZoneOffset.UTC);
    }
}
