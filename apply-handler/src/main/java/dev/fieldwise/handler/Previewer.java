package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.admission.AdmissionRequest.Action;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.Members;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the {@link Preview} of one apply. */
final class Previewer {
    private final Pipeline pipeline;
    private final Endpoint endpoint;
    private final WriteRequest request;
    private final Diagnostics diagnostics;

    Previewer(Pipeline pipeline) {
        this.pipeline = pipeline;
        this.endpoint = pipeline.endpoint();
        this.request = pipeline.request();
        this.diagnostics = new Diagnostics(Diagnostics.Purpose.PREVIEW, endpoint.diagnostics());
    }

    Preview of(@Nullable JsonNode live) {
        if (live == null) {
            pipeline.run(null, null, diagnostics);
            return preview(List.of(FieldPath.ROOT), true, List.of());
        }
        if (live.path("metadata").path("managedFields").isEmpty()) {
            doubt(
                    Code.UNKNOWN_OWNERS,
                    "the live object has no managedFields, so what the apply would prune is not known");
        }
        if (endpoint.rules().mayBeStoredWithMore(endpoint.version())) {
            doubt(
                    Code.UNKNOWN_CONVERSION,
                    "another version has other fields or defaults, and only the CRD says which one is stored");
        }
        if (!endpoint.isBuiltIn()
                && !Members.text(live, "apiVersion").equals(endpoint.target().apiVersion())) {
            diagnostics.add(Endpoint.IN_ANOTHER_VERSION);
        }
        boolean isUnwatched = pipeline.admission()
                        .handling(
                                AdmissionPlugin.Operation.UPDATE,
                                endpoint.rules().kind(),
                                Subresource.NONE)
                        .isEmpty()
                && pipeline.controllers(Action.UPDATE, diagnostics).isIdle();
        RepeatedApply repeated = isUnwatched ? RepeatedApply.of(endpoint, live, request) : RepeatedApply.UNKNOWN;
        if (repeated != RepeatedApply.UNKNOWN) {
            return sameContent(repeated == RepeatedApply.STORED_AGAIN, List.of());
        }

        ObjectNode old = endpoint.load(live, diagnostics::add);
        Pipeline later = pipeline.at(laterThanEveryEntry(old));
        WriteResult result = later.run(live, old, diagnostics);
        List<Conflict> conflicts = List.of();
        if (result instanceof WriteResult.Conflicted conflicted) {
            conflicts = conflicted.conflicts();
            result = later.with(request.force(true)).run(live, old, diagnostics);
        }
        return compare(old, ((WriteResult.Written) result).object(), conflicts);
    }

    private void doubt(Code code, String message) {
        diagnostics.add(Diagnostic.of(code, message).asDoubt());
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
            doubt(Code.STORED_AGAIN, "the server would store the same content again, with a new generation or time");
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
        return new Preview(fields, changesOwnership, conflicts, diagnostics.toList());
    }

    /** A new time can reorder the entries, which makes a write. The server's clock may be ahead of ours. */
    private Clock laterThanEveryEntry(ObjectNode old) {
        Instant latest = pipeline.clock().instant();
        for (JsonNode entry : old.path("metadata").path("managedFields")) {
            if (entry.path("time").isTextual()) {
                Instant next = Timestamps.parse(entry.path("time").textValue()).plusSeconds(1);
                latest = next.isAfter(latest) ? next : latest;
            }
        }
        return Clock.fixed(latest, ZoneOffset.UTC);
    }
}
