package dev.fieldwise.cli.internal.apply;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.ClusterOptions;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.UnconvertibleException;
import dev.fieldwise.schema.InvalidSchemaException;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Applies one manifest after another. */
public final class ApplyRun {
    private final Console console;
    private final Catalog catalog;
    private final ApplyFlags flags;
    private final ApplyHandler handler;
    private final Optional<ApplyHandler> strictHandler;
    private final List<Attempt> attempts = new ArrayList<>();
    private final Map<ObjectId, Integer> latestSuccess = new HashMap<>();

    ApplyRun(Console console, Catalog catalog, ApplyFlags flags, ClusterOptions cluster) {
        this.console = console;
        this.catalog = catalog;
        this.flags = flags;
        this.handler = cluster.handler(catalog.schemas());
        this.strictHandler = cluster.strictHandler(catalog.schemas());
    }

    public Catalog catalog() {
        return catalog;
    }

    public ApplyHandler handler() {
        return handler;
    }

    /** Every failure, and the last success of each object. */
    public List<Attempt> attempts() {
        return attempts;
    }

    /** Hands on each document that is an object. Any other, and one that the action finds bad, is refused. */
    void forEach(List<Document> documents, Consumer<Manifest> action) {
        console.forEach("applying", documents, document -> {
            Manifest config = new Manifest(document, Target.of(document.value()));
            List<Refusal> refusals = new ArrayList<>();
            Manifest.faults(document)
                    .forEach(fault -> refusals.add(new Refusal(Manifest.positionOf(fault, document), fault)));
            try {
                if (refusals.isEmpty()) {
                    action.accept(config);
                    return;
                }
            } catch (BadInputException e) {
                refusals.add(Refusal.of(e, config));
            }
            attempts.add(Attempt.refused(
                    new Submission(config.target(), config, Optional.empty(), Optional.empty()), refusals));
        });
    }

    void refuse(Target target, Manifest config, Problem problem) {
        attempts.add(Attempt.refused(
                new Submission(target, config, Optional.empty(), Optional.empty()),
                List.of(new Refusal(catalog.positionOf(problem.path(), config.document()), problem))));
    }

    /** Gives the reason if the outcome cannot be told, and then there is no attempt. */
    Optional<String> apply(Target target, Manifest config, Optional<Manifest> live, Optional<Manifest> lastApplied) {
        live.ifPresent(object -> object.warnIfUntracked(console::warn));
        JsonNode current = live.map(Manifest::value).orElse(null);
        List<String> warnings = new ArrayList<>();
        Integer earlier = latestSuccess.get(ObjectId.of(target));
        if (earlier != null) {
            warnings.add(
                    config.document().position() + ": " + target + " is applied a second time, on top of the first");
            current = requireNonNull(attempts.get(earlier).written()).object();
        }
        Attempt attempt;
        try {
            requireKnownConversion(target, current);
            attempt = attempt(new Submission(target, config, live, lastApplied), current, warnings);
        } catch (UnconvertibleException e) {
            return Optional.of(e.getMessage() + advice(target, current));
        }
        Mask mask = attempt.sent().mask(catalog);
        warnings.replaceAll(mask::over);
        warnings.forEach(console::warn);
        if (!attempt.deletedByKubectl().isEmpty()) {
            console.warn(target + ": " + KubectlMigration.warning(attempt.deletedByKubectl()) + ": "
                    + attempt.deletedByKubectl().stream()
                            .map(path -> mask.over(path).toString())
                            .collect(joining(", ")) + "; "
                    + KubectlMigration.ADVICE);
        }
        if (earlier != null && !attempt.failed()) {
            attempts.set(earlier, attempt);
            return Optional.empty();
        }
        if (!attempt.failed()) {
            latestSuccess.put(ObjectId.of(target), attempts.size());
        }
        attempts.add(attempt);
        return Optional.empty();
    }

    /** The handler would relabel an object that seems to need no more, but a webhook can also change values. */
    private void requireKnownConversion(Target target, @Nullable JsonNode current) {
        if (current != null
                && !isInVersionOf(target, current)
                && catalog.versionOf(target).isPresent()
                && lacksCrd(target)) {
            throw new UnconvertibleException(Target.of(current).apiVersion(), target.apiVersion());
        }
    }

    private String advice(Target target, @Nullable JsonNode current) {
        return (current == null || isInVersionOf(target, current)
                        ? ""
                        : "; read the live object in " + target.apiVersion() + ", as --cluster does")
                + (lacksCrd(target) ? "; if its CRD has no webhook, pass that with --schema" : "");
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

    /** Adds to the warnings. */
    private Attempt attempt(Submission sent, @Nullable JsonNode current, List<String> warnings) {
        WriteRequest plain = flags.request(sent.config().value()).to(sent.target());
        WriteRequest request =
                sent.lastApplied().map(last -> plain.lastApplied(last.value())).orElse(plain);
        List<Conflict> conflicts = List.of();
        try {
            WriteResult result = handler.write(current, request);
            if (result instanceof WriteResult.Conflicted conflicted) {
                conflicts = conflicted.conflicts();
                request = request.force(true);
                result = handler.write(current, request);
            }
            WriteResult.Written written = (WriteResult.Written) result;
            Map<String, String> placed = placedFaults(current, request, sent.config());
            written.warnings().forEach(warning -> warnings.add(placed.getOrDefault(warning, warning)));
            List<FieldPath> deleted = current == null || !flags.leavesMigrationOpen()
                    ? List.of()
                    : KubectlMigration.deleted(handler, request, current, written.object(), sent.topology(catalog));
            return new Attempt(
                    sent, written, conflicts, schemaFaults(sent.config().document()), warnings, deleted);
        } catch (RefusedException e) {
            if (e.getCause() instanceof UnconvertibleException cause) {
                throw cause;
            }
            List<Refusal> refusals = Refusal.allOf(e, sent, catalog);
            if (conflicts.isEmpty()) {
                return Attempt.refused(sent, refusals);
            }
            // The server stops at a conflict, and never learns what force would lead to.
            refusals.forEach(refusal ->
                    warnings.add("with --force-conflicts this is refused: " + refusal.naming(sent.target())));
            return new Attempt(sent, null, conflicts, List.of(), warnings, List.of());
        }
    }

    /** Why a CRD cannot serve as a schema. */
    private List<Refusal> schemaFaults(Document config) {
        try {
            if (Schemas.isSchemaDocument(config.value())
                    && config.value().path("spec").has("versions")) {
                catalog.schemas().with(config);
            }
            return List.of();
        } catch (InvalidSchemaException broken) {
            return Refusal.allOf(broken, config);
        }
    }

    /** For each fault that is only a warning, the same with its file, line and object. */
    private Map<String, String> placedFaults(@Nullable JsonNode live, WriteRequest request, Manifest config) {
        Map<String, String> placed = new HashMap<>();
        try {
            strictHandler.ifPresent(strict -> strict.write(live, request));
        } catch (RefusedException refusal) {
            refusal.problems()
                    .forEach(fault -> placed.put(fault.toString(), catalog.describe(fault, config.document())));
        }
        return placed;
    }
}
