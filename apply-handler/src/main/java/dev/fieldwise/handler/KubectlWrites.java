package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.kubectl.ClientSideApply;
import dev.fieldwise.handler.internal.kubectl.Migration;
import dev.fieldwise.handler.internal.kubectl.PlannedRequest;
import dev.fieldwise.handler.patch.PatchException;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sends what kubectl's planners ask for, each request through the pipeline. */
final class KubectlWrites {
    private static final String INCOMPLETE = "the migration from client-side apply is incomplete: ";

    private final Pipeline pipeline;
    private final Endpoint endpoint;
    private final WriteRequest request;

    KubectlWrites(Pipeline pipeline) {
        this.pipeline = pipeline;
        this.endpoint = pipeline.endpoint();
        this.request = pipeline.request();
    }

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
        Set<Diagnostic> diagnostics = new LinkedHashSet<>(first.diagnostics());
        Optional<Migration.Step> next = migration.next(Migration.Stage.APPLY, object);
        while (next.isPresent()) {
            try {
                WriteResult answer = send(object, asRequest(next.get().request()));
                if (answer instanceof WriteResult.Written written) {
                    object = written.object();
                } else if (answer instanceof WriteResult.Conflicted conflicted) {
                    diagnostics.add(Diagnostic.of(Code.OWNERSHIP_LOST, INCOMPLETE + conflicted.conflicts()));
                }
            } catch (RefusedException e) {
                diagnostics.add(Diagnostic.of(Code.OWNERSHIP_LOST, INCOMPLETE + e.getMessage()));
            }
            next = migration.next(next.get().stage(), object);
        }
        boolean changed = first.changed() || !object.equals(first.object());
        return new WriteResult.Written(object, object, changed, first.dryRun(), List.copyOf(diagnostics), null);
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
        return pipeline.with(step).write(live);
    }
}
