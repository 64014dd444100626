package dev.fieldwise.handler;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.FieldOwners;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.IndexedList;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.FieldError;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.check.Remark;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns what walks find in an object into problems, with items named by their keys and leftovers by their owners. */
final class Findings {
    private final Topology topology;
    private final JsonNode object;
    private final JsonNode spelt;
    private final JsonNode old;
    private final Place root;

    /** Items are named as they are spelt in the second object, where that has them. The last is the object before it was decoded. */
    Findings(Topology topology, JsonNode object, JsonNode spelt, JsonNode old, JsonNode given) {
        this.root = Place.root(given);
        this.spelt = spelt;
        this.topology = topology;
        this.object = object;
        this.old = old;
    }

    /** Where a walk starts. */
    Place root() {
        return root;
    }

    List<Problem> unknownFields() {
        return unknownFields(() -> "");
    }

    /** The hint ends the message of each that resembles no known field. */
    List<Problem> unknownFields(Supplier<String> hint) {
        if (root.findings().isEmpty()) {
            return List.of();
        }
        return root.findings().stream()
                .filter(finding -> finding.reason().isUnknownField())
                .map(finding -> finding.reason() == Reason.MISSPELT
                        ? finding
                        : finding.withMessage(finding.message() + hint.get()))
                .map(new Wording()::problem)
                .distinct()
                .toList();
    }

    /** Findings in the same object that are kept apart from these. */
    Findings apart() {
        return new Findings(topology, object, spelt, old, root.given());
    }

    /** What refuses nothing. */
    List<Diagnostic> remarks() {
        List<Remark> remarks = root.remarks();
        if (remarks.isEmpty()) {
            return List.of();
        }
        JsonNode indexed = IndexedList.view(object);
        Set<Diagnostic> all = new LinkedHashSet<>();
        for (Remark remark : remarks) {
            FieldPath path = topology.pathOf(indexed, remark.place());
            // Items that share a key share a path too.
            if (!all.add(Diagnostic.of(remark.code(), path, remark.message()))) {
                all.add(Diagnostic.of(remark.code(), path, remark.message() + " (again at " + remark.place() + ")"));
            }
        }
        return List.copyOf(all);
    }

    void refuseIfInvalid(int code, Subject subject) {
        refusal(code, subject).ifPresent(refusal -> {
            throw refusal;
        });
    }

    Optional<RefusedException> refusal(int code, Subject subject) {
        if (root.findings().isEmpty()) {
            return Optional.empty();
        }
        Wording wording = new Wording();
        Map<Problem, RefusedException.Cause> causes = new LinkedHashMap<>();
        for (FieldError finding : root.findings()) {
            if (!finding.reason().isUnknownField()) {
                Problem problem = wording.problem(finding);
                causes.putIfAbsent(
                        problem,
                        new RefusedException.Cause(finding.reason().wireName(), finding.field(), problem.message()));
            }
        }
        boolean isServerError = root.findings().stream().anyMatch(finding -> finding.reason() == Reason.SERVER_ERROR);
        return causes.isEmpty()
                ? Optional.empty()
                : Optional.of(new RefusedException(
                        isServerError ? RefusedException.INTERNAL_ERROR : code,
                        subject,
                        List.copyOf(causes.keySet()),
                        List.copyOf(causes.values())));
    }

    /** All but unknown fields. */
    List<Problem> faults() {
        if (root.findings().isEmpty()) {
            return List.of();
        }
        return root.findings().stream()
                .filter(finding -> !finding.reason().isUnknownField())
                .map(new Wording()::problem)
                .distinct()
                .toList();
    }

    /** Words findings while the object stands still, and reads its lists and its owners once for all of them. */
    private final class Wording {
        private final JsonNode indexed = IndexedList.view(object);
        private final JsonNode indexedAsSpelt = IndexedList.view(spelt);
        private final Holder before = new Holder(topology, old);
        private final Holder after = new Holder(topology, object);

        Problem problem(FieldError finding) {
            JsonPointer parent = finding.place().head();
            FieldPath path = topology.pathOf(
                    parent == null || spelt.at(parent).isMissingNode() ? indexed : indexedAsSpelt, finding.place());
            StringBuilder message = new StringBuilder(finding.message());
            // On creation there is only one writer, and nothing is left over.
            for (JsonPointer culprit : old.isMissingNode() ? List.<JsonPointer>of() : finding.culprits()) {
                FieldPath leftover = topology.pathOf(indexed, culprit);
                if (!leftover.isRoot()) {
                    message.append("; ")
                            .append(leftover.equals(path) ? "it" : leftover)
                            .append(" is owned by ")
                            .append((finding.isChange() ? before : after).ownersOf(leftover));
                }
            }
            return new Problem(path, message.toString());
        }
    }

    /** An object, whose managedFields are read on first use. */
    private static final class Holder {
        private final Topology topology;
        private final JsonNode object;
        private @Nullable FieldOwners owners;
        private List<ManagedEntry> entries = List.of();

        Holder(Topology topology, JsonNode object) {
            this.topology = topology;
            this.object = object;
        }

        /** Those who own the value, a part of it, or the atomic value that it lies in. */
        String ownersOf(FieldPath path) {
            try {
                if (owners == null) {
                    entries = ManagedFields.read(object);
                    owners = FieldManager.of(topology).owners(object);
                }
                List<Owner> whole = owners.of(path);
                List<String> names = entries.stream()
                        .filter(entry -> entry.fields().reaches(path) || whole.contains(entry.owner()))
                        .map(entry -> entry.owner().toString())
                        .toList();
                return names.isEmpty() ? "nobody, so no apply prunes it" : String.join(" and ", names);
            } catch (InvalidObjectException untrackable) {
                return "a manager that cannot be told";
            }
        }
    }
}
