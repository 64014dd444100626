package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.kubectl.ClientSideApply;
import dev.fieldwise.handler.internal.kubectl.Migration;
import dev.fieldwise.handler.internal.kubectl.PlannedRequest;
import dev.fieldwise.handler.patch.PatchException;
import java.time.Clock;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sends what kubectl's planners ask for, each request as a {@link Write} of its own. */
record KubectlWrites(Endpoints endpoints, Endpoint endpoint, WriteRequest request, Admission admission, Clock clock) {
    private static final String INCOMPLETE = "the migration from client-side apply is incomplete: ";

    WriteResult clientSideApply(@Nullable JsonNode live) {
        RequestChecks.checkType(request.body(), Verb.UPDATE, endpoint);
        JsonNode metadata = request.body().path("metadata");
        if (metadata.hasNonNull("annotations") && !metadata.path("annotations").isObject()) {
            throw new RefusedException(RefusedException.BAD_REQUEST, "expected a map", "metadata", "annotations");
        }
        ClientSideApply plan =
                new ClientSideApply(request.body(), endpoint.target().namespace(), request.manager());
        PlannedRequest planned = live == null ? plan.create() : patch(plan, endpoint.load(live, warning -> {}));
        return send(live, asRequest(planned).fieldValidation(FieldValidation.STRICT));
    }

    private PlannedRequest patch(ClientSideApply plan, ObjectNode live) {
        ObjectNode last = LastApplied.of(live).orElseGet(live::objectNode);
        try {
            return endpoint.isBuiltIn()
                    ? plan.strategicPatch(last, live, endpoint.version(), request.overwrites())
                    : plan.mergePatch(last, live);
        } catch (PatchException e) {
            throw new RefusedException(RefusedException.BAD_REQUEST, String.valueOf(e.getMessage()));
        }
    }

    /** Once the first apply has succeeded, a failure is only a warning. */
    WriteResult applyAndMigrate(@Nullable JsonNode live) {
        Target target = endpoint.target();
        PlannedRequest apply =
                Migration.applyOf(request.body(), target.namespace(), request.manager(), request.forces());
        WriteResult result = send(live, asRequest(apply));
        if (!(result instanceof WriteResult.Written first)) {
            return result;
        }
        Migration migration = new Migration(apply, target.apiVersion(), target.kind(), target.name());
        ObjectNode object = first.object();
        Set<String> warnings = new LinkedHashSet<>(first.warnings());
        Optional<Migration.Step> next = migration.next(Migration.Stage.APPLY, object);
        while (next.isPresent()) {
            try {
                WriteResult answer = send(object, asRequest(next.get().request()));
                if (answer instanceof WriteResult.Written written) {
                    object = written.object();
                } else if (answer instanceof WriteResult.Conflicted conflicted) {
                    warnings.add(INCOMPLETE + conflicted.conflicts());
                }
            } catch (RefusedException e) {
                warnings.add(INCOMPLETE + e.getMessage());
            }
            next = migration.next(next.get().stage(), object);
        }
        boolean changed = first.changed() || !object.equals(first.object());
        return new WriteResult.Written(object, object, changed, first.dryRun(), List.copyOf(warnings), null);
    }

    private WriteRequest asRequest(PlannedRequest planned) {
        Verb verb = switch (planned.method()) {
            case CREATE -> Verb.CREATE;
            case APPLY -> Verb.APPLY;
            case MERGE_PATCH -> Verb.MERGE_PATCH;
            case STRATEGIC_PATCH -> Verb.STRATEGIC_PATCH;
        };
        return request.step(verb, planned.body(), planned.manager()).force(planned.force());
    }

    private WriteResult send(@Nullable JsonNode live, WriteRequest step) {
        return new Write(endpoints, endpoint, step, admission, clock).to(live);
    }
}
