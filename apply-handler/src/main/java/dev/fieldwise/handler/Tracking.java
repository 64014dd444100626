package dev.fieldwise.handler;

import static dev.fieldwise.handler.RefusedException.BAD_REQUEST;
import static dev.fieldwise.handler.RefusedException.INTERNAL_ERROR;
import static dev.fieldwise.handler.RefusedException.INVALID;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.patch.JsonPatch;
import dev.fieldwise.handler.patch.MergePatch;
import dev.fieldwise.handler.patch.PatchException;
import dev.fieldwise.handler.patch.StrategicMergePatch;
import dev.fieldwise.merge.ApplyOptions;
import dev.fieldwise.merge.ApplyResult;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.Intent;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.ThreeWayResult;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.schema.PartialKeys;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The first half of a write: from the request's body to a decoded object with its new managedFields. */
final class Tracking {
    /** An update whose ownership cannot be tracked keeps the stored managedFields, where it erased them. */
    private static final Feature UNTRACKED_UPDATE_KEEPS_ENTRIES = Feature.since(37);

    private final Endpoint endpoint;
    private final WriteRequest request;
    private final FieldManager fields;
    private final Set<String> plugins;
    private final Diagnostics diagnostics;
    private @Nullable Intent intent;
    private JsonNode given;

    /** The plugins are the managers that admission records its changes under. */
    Tracking(Endpoint endpoint, WriteRequest request, Clock clock, Set<String> plugins, Diagnostics diagnostics) {
        this.plugins = plugins;
        this.endpoint = endpoint;
        this.request = request;
        this.given = request.body();
        this.fields = endpoint.fieldManager(clock);
        this.diagnostics = diagnostics;
    }

    ApplyResult track(@Nullable ObjectNode old) {
        return request.verb().isApply() ? apply(old) : new ApplyResult.Applied(update(old), true);
    }

    /** What a three-way apply made of its config, once it is tracked. */
    @Nullable
    Intent intent() {
        return intent;
    }

    /** The config, or the whole object that an update or a patch gives, before it is decoded. */
    JsonNode given() {
        return given;
    }

    private ApplyResult apply(@Nullable ObjectNode old) {
        JsonNode config = request.body();
        RequestChecks.checkConfig(config, endpoint.target());
        if (!endpoint.isBuiltIn() && !endpoint.release().features().has(PartialKeys.ARE_MERGED)) {
            Findings keys = endpoint.findingsIn(config);
            PartialKeys.report(config, endpoint.version().schema(), keys.root());
            keys.refuseIfInvalid(request.verb() == Verb.APPLY ? INTERNAL_ERROR : BAD_REQUEST, Subject.CONFIG);
        }
        boolean isKubectl = request.manager().equals(LastApplied.KUBECTL) && request.verb() == Verb.APPLY;
        ApplyResult result = merge(old, request.forces());
        if (old != null && result instanceof ApplyResult.Conflicted conflicted) {
            FieldSet excused = isKubectl
                    ? LastApplied.unchangedFields(old, endpoint.version().topology())
                    : FieldSet.EMPTY;
            List<Conflict> rest = conflicted.conflicts().stream()
                    .filter(conflict -> !excused.contains(conflict.path()) && !isPlugin(conflict.owner()))
                    .toList();
            result = rest.isEmpty() ? merge(old, true) : new ApplyResult.Conflicted(rest);
        }
        if (!(result instanceof ApplyResult.Applied applied)) {
            return result;
        }
        Findings findings = endpoint.findingsIn(applied.object());
        ObjectNode object = skipsDefaults(applied.object(), old)
                ? applied.object()
                : endpoint.rules().decodeMerged(applied.object(), endpoint.version(), findings.root());
        findings.refuseIfInvalid(INTERNAL_ERROR, Subject.OBJECT);
        if (isKubectl || (request.verb() == Verb.THREE_WAY && request.lastApplied() == null)) {
            LastApplied.refresh(object, config);
        }
        return new ApplyResult.Applied(object, applied.changed());
    }

    /** A custom object whose content an apply leaves alone does not gain the defaults that its stored version lacks. */
    private boolean skipsDefaults(ObjectNode merged, @Nullable ObjectNode old) {
        return old != null
                && !endpoint.isBuiltIn()
                && !endpoint.version().storage()
                && JsonValues.equal(SystemMetadata.content(merged), SystemMetadata.content(old));
    }

    /** A plugin gets its turn after every apply, so nobody needs force to set a field that it has changed. */
    private boolean isPlugin(@Nullable Owner owner) {
        return owner != null && owner.operation() == Owner.Operation.UPDATE && plugins.contains(owner.manager());
    }

    private ApplyResult merge(@Nullable ObjectNode old, boolean force) {
        ApplyOptions options = ApplyOptions.by(request.manager()).force(force);
        try {
            if (request.verb() == Verb.THREE_WAY) {
                ThreeWayResult result = ThreeWayAndTwoWayApply.threeWay(fields, endpoint, old, request, options);
                intent = result.intent();
                return result.outcome();
            }
            return request.verb() == Verb.TWO_WAY
                    ? ThreeWayAndTwoWayApply.twoWay(fields, endpoint, old, request)
                    : fields.apply(old, request.body(), options);
        } catch (InvalidObjectException e) {
            Findings findings = endpoint.findingsIn(request.body());
            endpoint.rules().decode(request.body(), endpoint.version(), findings.root());
            Map<FieldPath, Problem> unknown = new HashMap<>();
            unknownFields(findings).forEach(field -> unknown.put(field.path(), field));
            // The server counts a misfit as its own fault. The flows that it lacks need not.
            throw new RefusedException(
                    request.verb() == Verb.APPLY ? INTERNAL_ERROR : BAD_REQUEST,
                    e.subject(),
                    e.problems().stream()
                            .map(problem -> unknown.getOrDefault(problem.path(), problem))
                            .toList());
        }
    }

    private ObjectNode update(@Nullable ObjectNode old) {
        given = request.verb().isPatch() ? patched(requireNonNull(old)) : request.body();
        RequestChecks.checkType(given, request.verb(), endpoint);
        ObjectNode object = decode();
        if (!request.verb().isPatch()) {
            SystemMetadata.dropRepeatedOwners(object, diagnostics);
        }
        if (request.verb() == Verb.CREATE) {
            SystemMetadata.clearForCreation(object);
        }
        if (diagnostics.purpose() == Diagnostics.Purpose.VALIDATE) {
            // Decoding drops a key that is the empty string, which an apply takes.
            List<Problem> misfits = misfitsOf(object);
            if (!misfits.isEmpty() && !misfitsOf(given).isEmpty()) {
                diagnostics.refuseUntrackable(misfits);
            }
            return object;
        }
        JsonNode tracked = MissingNode.getInstance();
        try {
            JsonNode compared = endpoint.isBuiltIn()
                    ? AtomicSpellings.restored(object, given, endpoint.version().schema())
                    : object;
            tracked = fields.update(old, compared, request.manager().isEmpty() ? "unknown" : request.manager());
        } catch (InvalidObjectException e) {
            boolean keepsEntries = old != null && endpoint.release().features().has(UNTRACKED_UPDATE_KEEPS_ENTRIES);
            tracked = keepsEntries ? requireNonNull(old).deepCopy() : tracked;
            diagnostics.add(Diagnostic.of(
                    Code.OWNERSHIP_LOST,
                    "managedFields were " + (keepsEntries ? "left as they were" : "erased")
                            + ", since ownership could not be tracked: " + e.getMessage()));
        }
        Members.copy("managedFields", tracked.path("metadata"), Members.metadata(object));
        return object;
    }

    private List<Problem> misfitsOf(JsonNode object) {
        try {
            endpoint.version().topology().merge(NullNode.getInstance(), object);
            return List.of();
        } catch (InvalidObjectException e) {
            return e.problems();
        }
    }

    private ObjectNode decode() {
        int code = request.verb().isPatch() ? INVALID : BAD_REQUEST;
        Findings findings = endpoint.findingsIn(given);
        ObjectNode object = endpoint.rules().decode(given, endpoint.version(), findings.root());
        findings.refusal(code, Subject.OBJECT).ifPresent(this::refuseUndecodable);
        List<Problem> unknown = unknownFields(findings);
        if (request.fieldValidation() == FieldValidation.STRICT && !unknown.isEmpty()) {
            refuseUndecodable(new RefusedException(code, Subject.OBJECT, unknown));
        }
        if (request.fieldValidation() == FieldValidation.WARN) {
            unknown.forEach(problem -> diagnostics.add(Diagnostic.of(Code.UNKNOWN_FIELD, problem)));
        }
        return object;
    }

    private void refuseUndecodable(RefusedException refusal) {
        diagnostics.refuseMalformed(request.verb().isPatch() ? refusal.causedBy("patch") : refusal);
    }

    /** A field that is not just misspelt may be of another release. A validation lists too many to say so of each. */
    private List<Problem> unknownFields(Findings findings) {
        if (!endpoint.isBuiltIn() || diagnostics.purpose() == Diagnostics.Purpose.VALIDATE) {
            return findings.unknownFields();
        }
        return findings.unknownFields(
                () -> "; the schema is that of Kubernetes " + endpoint.release().name());
    }

    private JsonNode patched(ObjectNode old) {
        try {
            return switch (request.verb()) {
                case MERGE_PATCH -> MergePatch.apply(old, request.body());
                case JSON_PATCH -> JsonPatch.apply(old, request.body());
                default -> StrategicMergePatch.of(endpoint.version()).apply(old, request.body());
            };
        } catch (PatchException e) {
            throw new RefusedException(e.code(), String.valueOf(e.getMessage()));
        }
    }
}
