package dev.fieldwise.handler;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.check.Finding;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.check.Reason;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.Topology;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns what walks find in an object into problems, with items named by their keys and leftovers by their owners. */
final class Findings {
    private final Topology topology;
    private final JsonNode object;
    private final JsonNode old;
    private final Place root = Place.root();

    Findings(Topology topology, JsonNode object, JsonNode old) {
        this.topology = topology;
        this.object = object;
        this.old = old;
    }

    /** Where a walk starts. */
    Place root() {
        return root;
    }

    List<Problem> unknownFields() {
        if (root.findings().isEmpty()) {
            return List.of();
        }
        return root.findings().stream()
                .filter(finding -> finding.reason() == Reason.UNKNOWN)
                .map(this::problem)
                .distinct()
                .toList();
    }

    void refuseIfInvalid(int code, Subject subject) {
        if (root.findings().isEmpty()) {
            return;
        }
        Map<Problem, RefusedException.Cause> causes = new LinkedHashMap<>();
        for (Finding finding : root.findings()) {
            if (finding.reason() != Reason.UNKNOWN) {
                Problem problem = problem(finding);
                causes.putIfAbsent(
                        problem,
                        new RefusedException.Cause(finding.reason().wireName(), finding.field(), problem.message()));
            }
        }
        if (!causes.isEmpty()) {
            throw new RefusedException(code, subject, List.copyOf(causes.keySet()), List.copyOf(causes.values()));
        }
    }

    /** All but unknown fields. */
    List<Problem> faults() {
        if (root.findings().isEmpty()) {
            return List.of();
        }
        return root.findings().stream()
                .filter(finding -> finding.reason() != Reason.UNKNOWN)
                .map(this::problem)
                .distinct()
                .toList();
    }

    private Problem problem(Finding finding) {
        FieldPath path = topology.pathOf(object, finding.place());
        StringBuilder message = new StringBuilder(finding.message());
        // On creation there is only one writer, and nothing is left over.
        for (JsonPointer culprit : old.isMissingNode() ? List.<JsonPointer>of() : finding.culprits()) {
            FieldPath leftover = topology.pathOf(object, culprit);
            if (!leftover.isRoot()) {
                String owners = ownersOf(leftover, finding.isChange() ? old : object);
                message.append("; ")
                        .append(leftover.equals(path) ? "it" : leftover)
                        .append(" is owned by ")
                        .append(owners);
            }
        }
        return new Problem(path, message.toString());
    }

    /** Those who own the value, a part of it, or the atomic value that it lies in. */
    private String ownersOf(FieldPath path, JsonNode holder) {
        try {
            List<Owner> whole = FieldManager.of(topology).owners(holder).of(path);
            List<String> owners = ManagedFields.read(holder).stream()
                    .filter(entry -> entry.fields().reaches(path) || whole.contains(entry.owner()))
                    .map(entry -> entry.owner().toString())
                    .toList();
            return owners.isEmpty() ? "nobody, so no apply prunes it" : String.join(" and ", owners);
        } catch (InvalidObjectException untrackable) {
            return "a manager that cannot be told";
        }
    }
}
