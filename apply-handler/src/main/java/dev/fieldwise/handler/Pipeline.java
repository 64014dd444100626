package dev.fieldwise.handler;

import static dev.fieldwise.handler.RefusedException.CONFLICT;
import static dev.fieldwise.handler.RefusedException.INVALID;
import static dev.fieldwise.handler.RefusedException.NOT_FOUND;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Diagnostics.Purpose;
import dev.fieldwise.handler.internal.admission.AdmissionRequest.Action;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.merge.ApplyResult;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Feature;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/**
 * The steps of one request, in the server's order. A write, a preview and a validation all run them, and differ only in their
 * {@link Diagnostics}.
 */
record Pipeline(Endpoints endpoints, Endpoint endpoint, WriteRequest request, Admission admission, Clock clock) {
    /** An apply or an update that creates an object cannot set what a deletion sets, as a POST never could. */
    private static final Feature EVERY_CREATION_IS_CLEARED = Feature.since(37);

    Pipeline with(WriteRequest other) {
        return new Pipeline(endpoints, endpoint, other, admission, clock);
    }

    Pipeline at(Clock other) {
        return new Pipeline(endpoints, endpoint, request, admission, other);
    }

    WriteResult write(@Nullable JsonNode live) {
        Diagnostics diagnostics = new Diagnostics(Purpose.WRITE, endpoint.diagnostics());
        return run(
                live,
                live == null || request.verb() == Verb.CREATE ? null : endpoint.load(live, diagnostics::add),
                diagnostics);
    }

    /** The old object is the live one, as the endpoint has loaded it. */
    WriteResult run(@Nullable JsonNode live, @Nullable ObjectNode old, Diagnostics diagnostics) {
        if (old == null && !canCreate()) {
            throw new RefusedException(NOT_FOUND, endpoint.target() + " does not exist");
        }
        Scaling scaling =
                request.subresource() == Subresource.SCALE ? new Scaling(endpoint, endpoints.scaleOf(endpoint)) : null;
        Tracking tracking = new Tracking(endpoint, request, clock, admission.recordedManagers(), diagnostics);
        ApplyResult tracked =
                scaling != null ? scaling.track(requireNonNull(old), request, clock, diagnostics) : tracking.track(old);
        if (tracked instanceof ApplyResult.Conflicted conflicted) {
            return new WriteResult.Conflicted(conflicted.conflicts());
        }

        AdmissionChain plugins = admission.chain(endpoint, request, old == null ? null : live, diagnostics);
        ObjectNode stored =
                admitAndStore(((ApplyResult.Applied) tracked).object(), tracking.given(), old, plugins, diagnostics);
        if (live != null && request.verb() == Verb.CREATE) {
            throw new RefusedException(CONFLICT, endpoint.target() + " already exists");
        }
        boolean changed = live == null
                || !JsonValues.equal(
                        stored,
                        JsonValues.shallowCopy(live)
                                .put("apiVersion", endpoint.target().apiVersion()));
        if (changed && diagnostics.purpose() != Purpose.VALIDATE) {
            endpoint.rules().unseenInStorage(endpoint.version()).ifPresent(diagnostics::add);
        }
        return new WriteResult.Written(
                stored,
                scaling == null ? stored : scaling.view(stored),
                changed,
                request.isDryRun(),
                diagnostics.toList(),
                tracking.intent());
    }

    ControllerRun controllers(Action action, Diagnostics diagnostics) {
        return new ControllerRun(admission.cluster(), action, endpoint, request, clock, diagnostics);
    }

    private boolean canCreate() {
        return request.subresource() == Subresource.NONE
                && (request.verb().isApply()
                        || request.verb() == Verb.CREATE
                        || (request.verb() == Verb.UPDATE && endpoint.rules().createsOnUpdate()));
    }

    @SuppressWarnings("ReferenceEquality")
    private ObjectNode admitAndStore(
            ObjectNode tracked,
            JsonNode given,
            @Nullable ObjectNode old,
            AdmissionChain plugins,
            Diagnostics diagnostics) {
        boolean isValidation = diagnostics.purpose() == Purpose.VALIDATE;
        SystemMetadata.checkName(tracked, endpoint, request.verb(), diagnostics);
        SystemMetadata.checkIdentity(tracked, old, endpoint, request.verb());
        ControllerRun controllers = controllers(old == null ? Action.CREATE : Action.UPDATE, diagnostics);
        ObjectNode object = plugins.mutate(controllers.mutate(tracked, old), clock);
        SystemMetadata.dropRepeatedOwners(object, diagnostics);
        if (old == null && endpoint.release().features().has(EVERY_CREATION_IS_CLEARED)) {
            SystemMetadata.clearForCreation(object);
        }
        SystemMetadata.restore(object, old);
        if (old == null && request.newUid() != null) {
            SystemMetadata.assign(
                    object, request.newUid(), clock.instant(), endpoint.rules().hasGenerations());
        }
        PendingWrite revision = new PendingWrite(
                request.body(),
                object,
                old,
                endpoint.version(),
                endpoint.isStatus(),
                request.isDryRun(),
                clock.instant());
        // An object that was stored under laxer rules must still be able to go.
        boolean isExempt = request.subresource() == Subresource.NONE && revision.onlyLosesFinalizers();
        endpoint.rules().prepare(revision, diagnostics::add);

        // A manifest's items are named as it spells them, since a key of the wrong type does not survive decoding.
        JsonNode spelt = isValidation && object == tracked ? request.body() : object;
        Findings findings = new Findings(endpoint.version().topology(), object, spelt, revision.before(), given);
        if (!isExempt) {
            validate(revision, findings, diagnostics);
        }
        if (findings.root().findings().isEmpty()) {
            endpoint.rules().warn(revision, findings.root());
        }
        findings.remarks().forEach(diagnostics::add);
        ObjectNode stored = isValidation ? object : endpoint.rules().store(object, endpoint.version(), findings.root());
        findings.refusal(INVALID, Subject.OBJECT)
                .ifPresent(refusal -> diagnostics.refuse(Code.INVALID_OBJECT, refusal));
        controllers.validate(stored, old, false);
        plugins.validate(stored);
        controllers.validate(stored, old, true);

        EntrySpelling.order(endpoint, stored);
        if (NoOps.changesOnlyTimes(endpoint, revision, stored, admission.recordsMutations())) {
            Members.copy("managedFields", revision.before().path("metadata"), Members.metadata(stored));
        }
        return stored;
    }

    private void validate(PendingWrite revision, Findings findings, Diagnostics diagnostics) {
        endpoint.rules().validate(revision, findings.root());
        // A preview's reason goes into logs.
        endpoint.rules().validateByCel(revision, findings.root(), diagnostics.purpose() != Purpose.PREVIEW);
        ClusterView others = admission.cluster().view();
        if (admission.waivesStrategies()) {
            Findings waived = findings.apart();
            endpoint.rules().validateByStrategy(revision, others, waived.root());
            waived.remarks().forEach(diagnostics::add);
            waived.faults()
                    .forEach(fault -> diagnostics.add(
                            Diagnostic.of(Code.INVALID_OBJECT, fault).as(Diagnostic.Severity.WARNING)));
        } else {
            endpoint.rules().validateByStrategy(revision, others, findings.root());
        }
    }
}
