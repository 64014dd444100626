package dev.fieldwise.handler;

import static dev.fieldwise.handler.RefusedException.BAD_REQUEST;
import static dev.fieldwise.handler.RefusedException.CONFLICT;
import static dev.fieldwise.handler.RefusedException.INTERNAL_ERROR;
import static dev.fieldwise.handler.RefusedException.INVALID;
import static dev.fieldwise.handler.RefusedException.NOT_FOUND;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Finding;
import dev.fieldwise.handler.internal.check.KindRules;
import dev.fieldwise.handler.patch.JsonPatch;
import dev.fieldwise.handler.patch.MergePatch;
import dev.fieldwise.handler.patch.PatchException;
import dev.fieldwise.merge.ApplyOptions;
import dev.fieldwise.merge.ApplyResult;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.KindVersion;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps of one write, in the server's order. The first that fails gives the answer. */
final class Write {
    private final Endpoint endpoint;
    private final KindRules rules;
    private final KindVersion version;
    private final WriteRequest request;
    private final Clock clock;
    private final List<String> warnings;

    Write(Endpoint endpoint, WriteRequest request, Clock clock) {
        this.endpoint = endpoint;
        this.rules = endpoint.rules();
        this.version = endpoint.version();
        this.request = request;
        this.clock = clock;
        this.warnings = new ArrayList<>(endpoint.warnings());
    }

    WriteResult to(@Nullable JsonNode live) {
        RequestChecks.checkOptions(request, endpoint);
        ObjectNode old = live == null || request.verb() == Verb.CREATE ? null : load(live);
        if (old == null
                && (request.subresource() != Subresource.NONE
                        || (request.verb() != Verb.APPLY && request.verb() != Verb.CREATE))) {
            throw new RefusedException(NOT_FOUND, endpoint.target() + " does not exist");
        }

        ObjectNode object;
        if (request.verb() == Verb.APPLY) {
            ApplyResult result = apply(old);
            if (result instanceof ApplyResult.Conflicted conflicted) {
                return new WriteResult.Conflicted(conflicted.conflicts());
            }
            ObjectNode merged = ((ApplyResult.Applied) result).object();
            object = endpoint.checked(
                    merged, INTERNAL_ERROR, Subject.OBJECT, root -> rules.decodeMerged(merged, version, root));
        } else {
            object = update(old);
        }

        ObjectNode stored = store(object, old);
        if (live != null && request.verb() == Verb.CREATE) {
            throw new RefusedException(CONFLICT, endpoint.target() + " already exists");
        }
        boolean changed = live == null
                || !JsonValues.equal(stored, JsonValues.shallowCopy(live).put("apiVersion", version.apiVersion()));
        return new WriteResult.Written(stored, changed, request.isDryRun(), warnings);
    }

    private ObjectNode load(JsonNode live) {
        if (!live.isObject()) {
            Problem problem = new Problem(FieldPath.ROOT, "expected an object, got " + JsonValues.describe(live));
            throw new RefusedException(INTERNAL_ERROR, Subject.LIVE, List.of(problem));
        }
        return endpoint.checked(live, INTERNAL_ERROR, Subject.LIVE, root -> {
            ObjectNode loaded = rules.stored(live, version, root);
            endpoint.problems(root, Finding.Sort.UNKNOWN, live)
                    .forEach(problem ->
                            warnings.add(problem.path() + " of the live object is not in the schema, and is left out"));
            return loaded;
        });
    }

    private ApplyResult apply(@Nullable ObjectNode old) {
        RequestChecks.checkConfig(request.body(), endpoint.target());
        try {
            return endpoint.fieldManager(clock)
                    .apply(
                            old,
                            request.body(),
                            ApplyOptions.by(request.manager()).force(request.forces()));
        } catch (InvalidObjectException e) {
            throw new RefusedException(INTERNAL_ERROR, e.subject(), e.problems());
        }
    }

    private ObjectNode update(@Nullable ObjectNode old) {
        JsonNode given = request.verb().isPatch() ? patched(requireNonNull(old)) : request.body();
        RequestChecks.checkType(given, request.verb(), endpoint);
        ObjectNode object =
                endpoint.checked(given, request.verb().isPatch() ? INVALID : BAD_REQUEST, Subject.OBJECT, root -> {
                    ObjectNode decoded = rules.decode(given, version, root);
                    endpoint.problems(root, Finding.Sort.UNKNOWN, given)
                            .forEach(problem -> warnings.add(problem.toString()));
                    return decoded;
                });
        if (!request.verb().isPatch()) {
            SystemMetadata.dropRepeatedOwners(object);
        }
        if (request.verb() == Verb.CREATE) {
            SystemMetadata.clearForCreation(object);
        }
        try {
            return endpoint.fieldManager(clock)
                    .update(old, object, request.manager().isEmpty() ? "unknown" : request.manager());
        } catch (InvalidObjectException e) {
            warnings.add("managedFields were erased, since ownership could not be tracked: " + e.getMessage());
            return ManagedFields.with(object, List.of());
        }
    }

    private JsonNode patched(ObjectNode old) {
        try {
            return switch (request.verb()) {
                case MERGE_PATCH -> MergePatch.apply(old, request.body());
                case JSON_PATCH -> JsonPatch.apply(old, request.body());
                default ->
                    throw new RefusedException(
                            RefusedException.UNSUPPORTED_MEDIA_TYPE, "strategic merge patch is not supported");
            };
        } catch (PatchException e) {
            throw new RefusedException(e.code(), String.valueOf(e.getMessage()));
        }
    }

    private ObjectNode store(ObjectNode object, @Nullable ObjectNode old) {
        SystemMetadata.checkIdentity(object, old, endpoint.target(), request.verb());
        SystemMetadata.dropRepeatedOwners(object);
        SystemMetadata.restore(object, old);
        rules.prepare(object, old, version, endpoint.isStatus());
        return endpoint.checked(object, INVALID, Subject.OBJECT, root -> {
            rules.validate(object, old, version, endpoint.isStatus(), root);
            ObjectNode stored = rules.stored(object, version, root);
            // A custom object is compared before storage cleans it, so what storage drops makes a write every time.
            return old != null && EntryTimes.aloneDiffer(endpoint.isBuiltIn() ? stored : object, old) ? old : stored;
        });
    }
}
