package dev.fieldwise.handler;

import static dev.fieldwise.handler.RefusedException.CONFLICT;
import static dev.fieldwise.handler.RefusedException.INVALID;
import static dev.fieldwise.handler.RefusedException.NOT_FOUND;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.merge.ApplyResult;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.internal.JsonValues;
import java.time.Clock;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The steps of one request, in the server's order. The first that fails gives the answer. */
final class Write {
    private final Endpoints endpoints;
    private final Endpoint endpoint;
    private final WriteRequest request;
    private final Admission admission;
    private final Clock clock;
    private final Set<String> warnings;
    private @Nullable Consumer<String> doubts;

    Write(Endpoints endpoints, Endpoint endpoint, WriteRequest request, Admission admission, Clock clock) {
        this.endpoints = endpoints;
        this.endpoint = endpoint;
        this.request = request;
        this.admission = admission;
        this.clock = clock;
        this.warnings = new LinkedHashSet<>(endpoint.warnings());
    }

    /** Runs no CEL rule, and tells what it drops, and the faults that a preview does not throw for. */
    Write forPreview(Consumer<String> previewsDoubts) {
        doubts = previewsDoubts;
        return this;
    }

    WriteResult to(@Nullable JsonNode live) {
        return to(
                live,
                live == null || request.verb() == Verb.CREATE
                        ? null
                        : endpoint.load(live, unknown -> warnings.add(Endpoint.leftOut(unknown))));
    }

    /** The same, where the live object is loaded already. */
    WriteResult to(@Nullable JsonNode live, @Nullable ObjectNode old) {
        if (old == null && !canCreate()) {
            throw new RefusedException(NOT_FOUND, endpoint.target() + " does not exist");
        }
        Scaling scaling =
                request.subresource() == Subresource.SCALE ? new Scaling(endpoint, endpoints.scaleOf(endpoint)) : null;
        Tracking tracking = new Tracking(endpoint, request, clock, admission.recordedManagers(), warnings::add);
        ApplyResult tracked = scaling != null
                ? scaling.track(requireNonNull(old), request, clock, warnings::add)
                : tracking.track(old);
        if (tracked instanceof ApplyResult.Conflicted conflicted) {
            return new WriteResult.Conflicted(conflicted.conflicts());
        }

        ObjectNode stored =
                store(((ApplyResult.Applied) tracked).object(), old, admission.oldObject(endpoint, live, old));
        if (live != null && request.verb() == Verb.CREATE) {
            throw new RefusedException(CONFLICT, endpoint.target() + " already exists");
        }
        boolean changed = live == null
                || !JsonValues.equal(
                        stored,
                        JsonValues.shallowCopy(live)
                                .put("apiVersion", endpoint.target().apiVersion()));
        if (changed) {
            endpoint.rules().unseenInStorage(endpoint.version()).ifPresent(warnings::add);
        }
        return new WriteResult.Written(
                stored,
                scaling == null ? stored : scaling.view(stored),
                changed,
                request.isDryRun(),
                List.copyOf(warnings),
                tracking.intent());
    }

    private boolean canCreate() {
        return !request.isThroughSubresource()
                && (request.verb().isApply()
                        || request.verb() == Verb.CREATE
                        || (request.verb() == Verb.UPDATE && endpoint.rules().createsOnUpdate()));
    }

    private ObjectNode store(ObjectNode tracked, @Nullable ObjectNode old, @Nullable ObjectNode oldForPlugins) {
        SystemMetadata.checkIdentity(tracked, old, endpoint, request.verb());
        ObjectNode object = admission.mutate(tracked, oldForPlugins, endpoint, request, clock, warnings::add);
        SystemMetadata.dropRepeatedOwners(object);
        SystemMetadata.restore(object, old);
        if (old == null && request.newUid() != null) {
            SystemMetadata.assign(
                    object, request.newUid(), clock.instant(), endpoint.rules().hasGenerations());
        }
        Revision revision = new Revision(
                request.body(),
                object,
                old,
                endpoint.version(),
                endpoint.isStatus(),
                request.isDryRun(),
                clock.instant());
        // An object that was stored under laxer rules must still be able to go.
        boolean isExempt = !request.isThroughSubresource() && revision.onlyLosesFinalizers();
        endpoint.rules().prepare(revision, this::dropped);

        Findings findings = new Findings(endpoint.version().topology(), object, revision.before());
        Findings ofStrategy = admission.waivesStrategies()
                ? new Findings(endpoint.version().topology(), object, revision.before())
                : findings;
        if (!isExempt) {
            validate(revision, findings, ofStrategy);
        }
        boolean areDoubts = doubts != null
                && !findings.faults().isEmpty()
                && !endpoint.rules().hasFaultFatalInPreview(revision);
        ObjectNode stored = endpoint.rules().store(object, endpoint.version(), findings.root());
        if (doubts != null && areDoubts) {
            findings.faults().stream()
                    .map(fault -> "a stock cluster would refuse " + fault)
                    .forEach(doubts);
        } else {
            findings.refuseIfInvalid(INVALID, Subject.OBJECT);
        }
        warnings.addAll(ofStrategy.root().warnings());
        ofStrategy.faults().forEach(fault -> warnings.add(fault.toString()));
        admission.validate(stored, oldForPlugins, endpoint, request);
        EntrySpelling.order(endpoint, stored);
        if (NoOps.changesOnlyTimes(endpoint, revision, stored, admission.recordsMutations())) {
            Members.copy("managedFields", revision.before().path("metadata"), Members.metadata(stored));
        }
        return stored;
    }

    private void dropped(String warning) {
        warnings.add(warning);
        if (doubts != null) {
            doubts.accept(warning);
        }
    }

    private void validate(Revision revision, Findings findings, Findings ofStrategy) {
        endpoint.rules().validate(revision, findings.root());
        if (doubts == null) {
            endpoint.rules().validateByCel(revision, findings.root());
            warnings.addAll(endpoint.rules().unchecked(endpoint.version()));
        }
        endpoint.rules().validateByStrategy(revision, ofStrategy.root());
    }
}
