package dev.fieldwise.handler;

import static dev.fieldwise.handler.RefusedException.BAD_REQUEST;
import static dev.fieldwise.handler.RefusedException.FORBIDDEN;
import static dev.fieldwise.handler.RefusedException.INTERNAL_ERROR;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.AdmissionPlugin.Operation;
import dev.fieldwise.handler.AdmissionPlugin.Review;
import dev.fieldwise.handler.Diagnostics.Purpose;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.Members;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the plugins that handle one request, in the order in which they were added. None sees an object that is refused already. */
final class AdmissionChain {
    private final List<AdmissionPlugin> plugins;
    private final boolean recordsMutations;
    private final Operation operation;
    private final Endpoint endpoint;
    private final WriteRequest request;
    private final Diagnostics diagnostics;
    private final PluginView view;
    private final @Nullable JsonNode live;
    private @Nullable ObjectNode old;

    AdmissionChain(
            Admission admission,
            Operation operation,
            Endpoint endpoint,
            WriteRequest request,
            @Nullable JsonNode live,
            Diagnostics diagnostics) {
        this.plugins = admission.handling(operation, endpoint.rules().kind(), request.subresource());
        this.recordsMutations = admission.recordsMutations();
        this.operation = operation;
        this.endpoint = endpoint;
        this.request = request;
        this.diagnostics = diagnostics;
        this.view = new PluginView(endpoint.rules());
        this.live = live;
    }

    ObjectNode mutate(ObjectNode given, Clock clock) {
        for (AdmissionPlugin plugin : plugins) {
            if (request.isDryRun() && plugin.hasSideEffects()) {
                throw new RefusedException(
                        BAD_REQUEST,
                        "the admission plugin " + plugin.name() + " has side effects, and takes no dry run");
            }
        }
        ObjectNode object = given;
        for (AdmissionPlugin plugin : plugins) {
            if (plugin instanceof AdmissionPlugin.Mutating mutating && mayRun(plugin)) {
                ObjectNode shown = view.of(object);
                Review review = review(shown);
                mutating.mutate(review);
                if (!Target.of(review.object()).equals(Target.of(shown))) {
                    throw new RefusedException(
                            INTERNAL_ERROR, "the admission plugin " + plugin.name() + " changed which object this is");
                }
                object = review.object().equals(shown) ? object : adopt(review.object(), object, plugin.name(), clock);
            }
        }
        return object;
    }

    /** The object is the one to store, or the one to delete. */
    void validate(ObjectNode object) {
        boolean isDeletion = operation == Operation.DELETE;
        List<Problem> problems = new ArrayList<>();
        ObjectNode shown = null;
        for (AdmissionPlugin plugin : plugins) {
            if (plugin instanceof AdmissionPlugin.Validating validating && mayRun(plugin)) {
                if (shown == null) {
                    // An object that no longer fits its schema must still be able to go.
                    shown = isDeletion && view.isInShownVersion(object) ? view.of(object) : view.ofStored(object);
                    old = isDeletion ? shown : old;
                }
                String denial = plugin.name() + " denied the " + (isDeletion ? "deletion: " : "write: ");
                (isDeletion ? validating.validateDeletion(review(shown)) : validating.validate(review(shown)))
                        .forEach(problem -> problems.add(new Problem(problem.path(), denial + problem.message())));
            }
        }
        if (!problems.isEmpty()) {
            diagnostics.refuse(Code.ADMISSION, new RefusedException(FORBIDDEN, Subject.OBJECT, problems));
        }
    }

    /** A preview and a validation must have no effect. */
    private boolean mayRun(AdmissionPlugin plugin) {
        if (diagnostics.purpose() != Purpose.WRITE && plugin.hasSideEffects()) {
            Diagnostic skipped = Diagnostic.of(
                    Code.PARTLY_CHECKED,
                    "the admission plugin " + plugin.name() + " has side effects, and was not run");
            diagnostics.add(plugin instanceof AdmissionPlugin.Mutating ? skipped.asDoubt() : skipped);
            return false;
        }
        return !diagnostics.isRefused();
    }

    /** Defaults what a plugin made, and records it as an update by that plugin if asked to. */
    private ObjectNode adopt(ObjectNode mutated, ObjectNode before, String plugin, Clock clock) {
        Members.copy("managedFields", before.path("metadata"), Members.metadata(mutated));
        Findings findings = endpoint.findingsIn(mutated);
        ObjectNode requested = view.back(mutated, endpoint.version(), findings.root());
        findings.unknownFields()
                .forEach(lost -> diagnostics.add(Diagnostic.of(
                        Code.UNKNOWN_FIELD,
                        "the admission plugin " + plugin + " set " + lost.path() + ", which " + endpoint.version()
                                + " lacks, so it is left out")));
        ObjectNode object = endpoint.rules().decodeMerged(requested, endpoint.version(), findings.root());
        findings.refuseIfInvalid(INTERNAL_ERROR, Subject.OBJECT);
        try {
            return recordsMutations ? endpoint.fieldManager(clock).update(before, object, plugin) : object;
        } catch (InvalidObjectException e) {
            throw new RefusedException(INTERNAL_ERROR, Subject.OBJECT, e.problems());
        }
    }

    private Review review(ObjectNode object) {
        // It comes from the live object, since the request's version may lack some of its fields.
        if (old == null && live != null) {
            old = view.ofStored(live);
        }
        return new Review(
                operation,
                PluginView.resourceOf(endpoint.rules().kind()),
                request.subresource(),
                object.deepCopy(),
                old == null ? null : old.deepCopy(),
                request.user(),
                request.manager(),
                request.isDryRun() || diagnostics.purpose() != Purpose.WRITE,
                warning ->
                        diagnostics.add(Diagnostic.of(Code.ADMISSION, warning).as(Diagnostic.Severity.WARNING)));
    }
}
