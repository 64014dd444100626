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
import dev.fieldwise.manifests.internal.credentials.Sops;
import dev.fieldwise.manifests.internal.objects.Definitions;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.manifests.internal.objects.UnknownValues;
import dev.fieldwise.merge.Comparison;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.FieldSet;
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
record Applier(ApplyInput input, @Nullable JsonNode current, PlanOptions options, ApplyHandler handler) {
    private static final FieldPath METADATA = FieldPath.of("metadata");
    private static final Set<FieldPath> BOOKKEEPING = Set.of(Manifest.LAST_APPLIED, METADATA.child("generation"));
    private static final List<String> APPLIED_METADATA =
            List.of("labels", "annotations", "finalizers", "ownerReferences");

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

        Deployer.Delivery delivery =
                options.deliver(target, config(), current, input.catalog().schemas());
        if (delivery instanceof Deployer.Withheld withheld) {
            Diagnostic why = withheld.why();
            return new Attempt(
                    why.isRefusal()
                            ? Status.REFUSED
                            : why.code() == Code.NOT_PREVIEWED ? Status.UNKNOWN : Status.APPLIED,
                    input.findings(List.of(why)));
        }
        Deployer.Write write = (Deployer.Write) delivery;
        if (current != null && write.live() == null) {
            found.add(input.finding(Code.RECREATED, "it is deleted and created again"));
        }
        return withoutWhatIsEncrypted(send(write, found));
    }

    private Attempt withoutWhatIsEncrypted(Attempt attempt) {
        if (!Sops.encrypts(input.config().value())) {
            return attempt;
        }
        UnknownValues unknown = new UnknownValues(input.config().value(), input.topology());
        List<Finding> known = new ArrayList<>(attempt.findings());
        known.removeIf(finding -> unknown.isEncrypted(finding.diagnostic().path()));
        known.addAll(input.findings(List.of(UnknownValues.ENCRYPTED)));
        if (attempt.status() == Status.REFUSED
                && known.stream().noneMatch(finding -> finding.diagnostic().isRefusal())) {
            return new Attempt(
                    Status.UNKNOWN,
                    List.of(input.finding(Code.NOT_PREVIEWED, "the result turns on an encrypted value")));
        }
        return new Attempt(attempt.status(), attempt.written(), attempt.conflicts(), known, attempt.deletedByKubectl());
    }

    private Attempt send(Deployer.Write write, List<Finding> found) {
        Target target = input.target();
        WriteRequest addressed = write.request().to(target).by(input.catalog().user());
        WriteRequest request = input.lastApplied()
                .map(last -> addressed.lastApplied(last.value()))
                .orElse(addressed);
        List<Conflict> conflicts = List.of();
        try {
            WriteResult result = handler.write(write.live(), request);
            if (result instanceof WriteResult.Conflicted conflicted) {
                conflicts = conflicted.conflicts();
                request = request.force(true);
                result = handler.write(write.live(), request);
            }
            WriteResult.Written written = (WriteResult.Written) result;
            found.addAll(input.findings(diagnosticsOf(written)));
            if (input.live().filter(input.catalog()::mayHaveLostOwners).isPresent()) {
                found.add(unknownOwners(input.live().get().source(), request, written.object()));
            }
            List<Finding> broken = input.findings(
                    Definitions.faultsOf(input.config().value(), input.catalog().schemas()));
            found.addAll(broken);
            return new Attempt(
                    !broken.isEmpty() ? Status.REFUSED : conflicts.isEmpty() ? Status.APPLIED : Status.CONFLICTED,
                    written,
                    conflicts,
                    found,
                    deletedByKubectl(request, written.object()));
        } catch (UnconvertibleException e) {
            return unconvertible(e);
        } catch (RefusedException e) {
            if (e.getCause() instanceof UnconvertibleException cause) {
                return unconvertible(cause);
            }
            List<Finding> refusals = input.refusals(e);
            if (write.afresh() != null && write.live() != null && (e.code() == 422 || e.code() == 409)) {
                Diagnostic reason = refusals.get(0).diagnostic();
                found.add(input.finding(
                        Code.RECREATED, "it is deleted and created again, since an update is refused: " + reason));
                Attempt again = send(new Deployer.Write(null, write.afresh(), null), found);
                return again.status() != Status.REFUSED
                        ? again
                        : new Attempt(
                                Status.REFUSED,
                                Stream.concat(
                                                again.findings().stream(),
                                                Stream.of(input.finding(
                                                        Code.RECREATED,
                                                        "it is deleted, and then cannot be created again")))
                                        .toList());
            }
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

    private JsonNode config() {
        JsonNode config = input.config().value();
        // The handler drops the namespace of a cluster-scoped object only if it has the schema.
        if (input.target().namespace().isEmpty()
                && !input.config().target().namespace().isEmpty()
                && input.catalog().versionOf(input.target()).isEmpty()) {
            config = config.deepCopy();
            ((ObjectNode) config.path("metadata")).remove("namespace");
        }
        return config;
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
            WriteResult.Written created = (WriteResult.Written) handler.write(null, request);
            Comparison comparison = compare(created.object(), result);
            return comparison.added().union(comparison.modified()).paths().stream()
                    .anyMatch(path -> path.startsWith(METADATA)
                            ? APPLIED_METADATA.stream().map(METADATA::child).anyMatch(path::startsWith)
                            : !path.startsWith(FieldPath.of("status")));
        } catch (RefusedException incomplete) {
            // The config is no whole object, so the live one has more.
            return true;
        }
    }

    /**
     * The fields of a bare apply's result that kubectl's lacks, or has back at their defaults. Under any manager's name, kubectl
     * takes over the fields of whoever wrote the last-applied annotation, and applies again. Its own dry run does not show this.
     */
    private List<FieldPath> deletedByKubectl(WriteRequest request, JsonNode result) {
        if (current == null
                || !options.leavesMigrationOpen()
                || input.topology().locate(result, Manifest.LAST_APPLIED).isEmpty()
                || !(handler.write(current, request.migrate(true)) instanceof WriteResult.Written migrated)) {
            return List.of();
        }
        Comparison comparison = compare(result, migrated.object());
        FieldSet lost = comparison.removed().union(comparison.modified());
        // The maps at the top, such as data and labels, are named key by key.
        Set<FieldPath> opened = lost.paths().stream()
                .map(FieldPath::parent)
                .filter(path -> path.parent().isRoot() || path.parent().equals(METADATA))
                .collect(toSet());
        return lost.paths().stream()
                .filter(path -> !opened.contains(path) && !BOOKKEEPING.contains(path))
                .filter(path -> opened.contains(path.parent()) || !lost.contains(path.parent()))
                .toList();
    }

    private Comparison compare(JsonNode before, JsonNode after) {
        return input.topology().compare(ManagedFields.with(before, List.of()), ManagedFields.with(after, List.of()));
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
                .kindOf(input.target())
                .map(kind -> !kind.builtIn() && kind.conversion() == Kind.Conversion.UNKNOWN)
                .orElse(true);
    }

    private boolean isInOtherVersion() {
        return current != null
                && !Target.of(current).apiVersion().equals(input.target().apiVersion());
    }
}
