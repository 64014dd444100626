package dev.fieldwise.manifests.apply;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.apply.PlannedObject.Status;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.Comparison;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Intent;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.UnconvertibleException;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.InvalidSchemaException;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies one manifest to one object. */
record Applier(Catalog catalog, ApplyHandler handler, PlanOptions options) {
    private static final Set<FieldPath> APPLIED_METADATA = Stream.of(
                    "labels", "annotations", "finalizers", "ownerReferences")
            .map(name -> FieldPath.of("metadata", name))
            .collect(toSet());

    /** Adds to what was found so far. */
    Attempt apply(ApplyInput input, @Nullable JsonNode current, List<Finding> found) {
        Target target = input.target();
        // The handler would relabel an object that seems to need no more, but a webhook can also change values.
        if (current != null
                && !isInVersionOf(target, current)
                && catalog.versionOf(target).isPresent()
                && lacksCrd(target)) {
            return unconvertible(
                    input,
                    current,
                    new UnconvertibleException(Target.of(current).apiVersion(), target.apiVersion()));
        }
        WriteRequest request = requestFor(input);
        List<Conflict> conflicts = List.of();
        try {
            WriteResult result = handler.write(current, request);
            if (result instanceof WriteResult.Conflicted conflicted) {
                conflicts = conflicted.conflicts();
                request = request.force(true);
                result = handler.write(current, request);
            }
            WriteResult.Written written = (WriteResult.Written) result;
            found.addAll(input.findings(diagnosticsOf(written), catalog));
            unknownOwners(input, request, written.object()).ifPresent(found::add);
            List<Finding> broken = schemaFaults(input);
            found.addAll(broken);
            return new Attempt(
                    !broken.isEmpty() ? Status.REFUSED : conflicts.isEmpty() ? Status.APPLIED : Status.CONFLICTED,
                    written,
                    conflicts,
                    found,
                    current == null || !options.leavesMigrationOpen()
                            ? List.of()
                            : KubectlMigration.deleted(
                                    handler, request, current, written.object(), input.topology(catalog)));
        } catch (UnconvertibleException e) {
            return unconvertible(input, current, e);
        } catch (RefusedException e) {
            if (e.getCause() instanceof UnconvertibleException cause) {
                return unconvertible(input, current, cause);
            }
            List<Finding> refusals = input.refusals(e, catalog);
            if (conflicts.isEmpty()) {
                return Attempt.withoutResult(Status.REFUSED, refusals);
            }
            // The server stops at a conflict, and never learns what force would lead to.
            refusals.forEach(refusal -> found.add(new Finding(
                    Diagnostic.of(refusal.code(), "with --force-conflicts this is refused: " + refusal)
                            .as(Diagnostic.Severity.WARNING),
                    null,
                    target)));
            return new Attempt(Status.CONFLICTED, null, conflicts, found, List.of());
        }
    }

    private WriteRequest requestFor(ApplyInput input) {
        JsonNode config = input.config().value();
        // The handler drops the namespace of a cluster-scoped object only if it has the schema.
        if (input.target().namespace().isEmpty()
                && !input.config().target().namespace().isEmpty()
                && catalog.versionOf(input.target()).isEmpty()) {
            config = config.deepCopy();
            ((ObjectNode) config.path("metadata")).remove("namespace");
        }
        WriteRequest request = options.request(config).to(input.target());
        return input.lastApplied()
                .map(last -> request.lastApplied(last.value()))
                .orElse(request);
    }

    private static List<Diagnostic> diagnosticsOf(WriteResult.Written written) {
        List<Diagnostic> diagnostics = new ArrayList<>(written.diagnostics());
        Intent intent = written.intent();
        if (intent != null) {
            intent.yielded()
                    .forEach(path ->
                            diagnostics.add(Diagnostic.of(Code.YIELDED, path, "it is left as others changed it")));
        }
        return diagnostics;
    }

    /** kubectl hides managedFields by default. That is a gap only if they could make the apply delete something. */
    private Optional<Finding> unknownOwners(ApplyInput input, WriteRequest request, JsonNode result) {
        return input.live()
                .filter(live -> live.value().at("/metadata/managedFields").isEmpty())
                .map(live -> live.document().position().source())
                .filter(source -> !source.equals(ClusterState.SOURCE))
                .map(source -> {
                    boolean isGap = (options.mode == ApplyMode.SERVER_SIDE || options.mode == ApplyMode.THREE_WAY)
                            && hasMoreThanConfig(input, request, result);
                    Diagnostic untracked = Diagnostic.of(
                            Code.UNKNOWN_OWNERS,
                            source + " lacks managedFields, so owners are unknown"
                                    + (isGap ? " and what the apply deletes is not previewed" : "")
                                    + "; get it with kubectl's --show-managed-fields");
                    return new Finding(
                            isGap ? untracked.asDoubt() : untracked.as(Diagnostic.Severity.WARNING),
                            Position.of(source),
                            input.target());
                });
    }

    private boolean hasMoreThanConfig(ApplyInput input, WriteRequest request, JsonNode result) {
        try {
            JsonNode created = ((WriteResult.Written) handler.write(null, request)).object();
            Comparison comparison = input.topology(catalog)
                    .compare(ManagedFields.with(created, List.of()), ManagedFields.with(result, List.of()));
            return comparison.added().union(comparison.modified()).paths().stream()
                    .anyMatch(path -> path.startsWith(FieldPath.of("metadata"))
                            ? APPLIED_METADATA.stream().anyMatch(path::startsWith)
                            : !path.startsWith(FieldPath.of("status")));
        } catch (RefusedException incomplete) {
            // The config is no whole object, so the live one has more.
            return true;
        }
    }

    private Attempt unconvertible(ApplyInput input, @Nullable JsonNode current, UnconvertibleException cause) {
        Target target = input.target();
        String advice = (current == null || isInVersionOf(target, current)
                        ? ""
                        : "; read the live object in " + target.apiVersion() + ", as --cluster does")
                + (lacksCrd(target) ? "; if its CRD has no webhook, pass that with --schema" : "");

        return Attempt.withoutResult(
                Status.UNKNOWN, List.of(input.finding(Code.NOT_PREVIEWED, cause.getMessage() + advice)));
    }

    private boolean lacksCrd(Target target) {
        return catalog.schemas()
                .find(target.apiVersion(), target.kind())
                .map(kind -> !kind.builtIn() && kind.conversion() == Kind.Conversion.UNKNOWN)
                .orElse(true);
    }

    private static boolean isInVersionOf(Target target, JsonNode object) {
        return Target.of(object).apiVersion().equals(target.apiVersion());
    }

    /** Why a CRD cannot serve as a schema. */
    private List<Finding> schemaFaults(ApplyInput input) {
        Document config = input.config().document();
        try {
            if (Schemas.isSchemaDocument(config.value())
                    && config.value().path("spec").has("versions")) {
                catalog.schemas().with(config);
            }
            return List.of();
        } catch (InvalidSchemaException broken) {
            return broken.faults().stream()
                    .map(fault -> new Finding(
                            Diagnostic.of(Code.INVALID_OBJECT, fault.toString()),
                            config.position(fault.place()),
                            input.target()))
                    .toList();
        }
    }
}
