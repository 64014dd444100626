package dev.fieldwise.manifests.apply;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.apply.PlannedObject.Attempt;
import dev.fieldwise.manifests.apply.PlannedObject.Status;
import dev.fieldwise.manifests.internal.objects.Definitions;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.merge.Comparison;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Intent;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.UnconvertibleException;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies one manifest to the current object, which is null if there is none. */
record Applier(ApplyInput input, @Nullable JsonNode current, PlanOptions options) {
    private static final Set<FieldPath> APPLIED_METADATA = Stream.of(
                    "labels", "annotations", "finalizers", "ownerReferences")
            .map(name -> FieldPath.of("metadata", name))
            .collect(toSet());

    /** Adds to what was found so far. */
    Attempt apply(List<Finding> found) {
        Target target = input.target();
        // The handler would relabel an object that seems to need no more, but a webhook can also change values.
        if (current != null
                && isInOtherVersion()
                && input.catalog().versionOf(target).isPresent()
                && lacksCrd()) {
            return unconvertible(new UnconvertibleException(Target.of(current).apiVersion(), target.apiVersion()));
        }
        ApplyHandler handler = input.catalog().handler();
        WriteRequest request = request();
        List<Conflict> conflicts = List.of();
        try {
            WriteResult result = handler.write(current, request);
            if (result instanceof WriteResult.Conflicted conflicted) {
                conflicts = conflicted.conflicts();
                request = request.force(true);
                result = handler.write(current, request);
            }
            WriteResult.Written written = (WriteResult.Written) result;
            found.addAll(input.findings(diagnosticsOf(written)));
            if (input.live().filter(Manifest::mayHaveLostOwners).isPresent()) {
                found.add(unknownOwners(input.live().get().source(), request, written.object()));
            }
            List<Finding> broken =
                    input.findings(Definitions.faultsOf(input.config().value()));
            found.addAll(broken);
            return new Attempt(
                    !broken.isEmpty() ? Status.REFUSED : conflicts.isEmpty() ? Status.APPLIED : Status.CONFLICTED,
                    written,
                    conflicts,
                    found,
                    current == null || !options.leavesMigrationOpen()
                            ? List.of()
                            : KubectlMigration.deleted(handler, request, current, written.object(), input.topology()));
        } catch (UnconvertibleException e) {
            return unconvertible(e);
        } catch (RefusedException e) {
            if (e.getCause() instanceof UnconvertibleException cause) {
                return unconvertible(cause);
            }
            List<Finding> refusals = input.refusals(e);
            if (conflicts.isEmpty()) {
                return new Attempt(Status.REFUSED, refusals);
            }
            // The server stops at a conflict, and never learns what force would lead to.
            for (Finding refusal : refusals) {
                Diagnostic ifForced =
                        Diagnostic.of(refusal.code(), "with --force-conflicts this is refused: " + refusal);
                found.add(new Finding(ifForced, null, target).asWarning());
            }
            return new Attempt(Status.CONFLICTED, null, conflicts, found, List.of());
        }
    }

    private WriteRequest request() {
        JsonNode config = input.config().value();
        // The handler drops the namespace of a cluster-scoped object only if it has the schema.
        if (input.target().namespace().isEmpty()
                && !input.config().target().namespace().isEmpty()
                && input.catalog().versionOf(input.target()).isEmpty()) {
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

    /** Unknown owners are a gap only if they could make the apply delete something. */
    private Finding unknownOwners(String source, WriteRequest request, JsonNode result) {
        boolean isGap = (options.mode == ApplyMode.SERVER_SIDE || options.mode == ApplyMode.THREE_WAY)
                && hasMoreThanConfig(request, result);
        Diagnostic untracked = Diagnostic.of(
                Code.UNKNOWN_OWNERS,
                Manifest.lackOfOwners(source, isGap ? " and what the apply deletes is not previewed" : ""));
        return new Finding(
                isGap ? untracked.asDoubt() : untracked.as(Diagnostic.Severity.WARNING),
                Position.of(source),
                input.target());
    }

    private boolean hasMoreThanConfig(WriteRequest request, JsonNode result) {
        try {
            JsonNode created = ((WriteResult.Written) input.catalog().handler().write(null, request)).object();
            Comparison comparison = input.topology()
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

    private Attempt unconvertible(UnconvertibleException cause) {
        String advice = (isInOtherVersion()
                        ? "; read the live object in " + input.target().apiVersion() + ", as --cluster does"
                        : "")
                + (lacksCrd() ? "; if its CRD has no webhook, pass that with --schema" : "");
        Code code = advice.isEmpty() ? Code.NEEDS_WEBHOOK : Code.NOT_PREVIEWED;
        return new Attempt(Status.UNKNOWN, List.of(input.finding(code, cause.getMessage() + advice)));
    }

    private boolean lacksCrd() {
        return input.catalog()
                .schemas()
                .find(input.target().apiVersion(), input.target().kind())
                .map(kind -> !kind.builtIn() && kind.conversion() == Kind.Conversion.UNKNOWN)
                .orElse(true);
    }

    private boolean isInOtherVersion() {
        return current != null
                && !Target.of(current).apiVersion().equals(input.target().apiVersion());
    }
}
