package dev.fieldwise.handler;

import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects what the {@link Pipeline} has to say of one request, and decides which refusals stop it. */
final class Diagnostics {
    /** Why the pipeline runs. */
    enum Purpose {
        /** The first refusal stops it. */
        WRITE,
        /** It goes on as long as there is a well-formed object. */
        PREVIEW,
        /** Nothing stops it, and it keeps no ownership. */
        VALIDATE
    }

    private final Purpose purpose;
    private final Set<Diagnostic> all = new LinkedHashSet<>();
    private final List<FieldPath> malformed = new ArrayList<>(0);
    private final Set<FieldPath> untrackable = new HashSet<>(0);
    private boolean isRefused;
    private boolean isInvalid;

    Diagnostics(Purpose purpose, List<Diagnostic> ofEndpoint) {
        this.purpose = purpose;
        all.addAll(ofEndpoint);
    }

    Purpose purpose() {
        return purpose;
    }

    void add(Diagnostic diagnostic) {
        all.add(diagnostic);
    }

    /** For a request that cannot be decoded whole. */
    void refuseMalformed(RefusedException refusal) {
        if (purpose != Purpose.VALIDATE) {
            throw refusal;
        }
        refuse(Code.INVALID_OBJECT, refusal);
        refusal.problems().forEach(problem -> malformed.add(problem.path()));
    }

    /** For what keeps a valid manifest from being applied, such as a repeated item. Validation may name the same place again. */
    void refuseUntrackable(List<Problem> problems) {
        refuse(Code.INVALID_OBJECT, new RefusedException(RefusedException.INVALID, Subject.OBJECT, problems));
        problems.forEach(problem -> untrackable.add(problem.path()));
    }

    /** For a well-formed object. A value that was malformed stands there as an empty one, whose own faults do not count. */
    void refuse(Code code, RefusedException refusal) {
        if (purpose == Purpose.WRITE) {
            throw refusal.as(code);
        }
        isRefused = true;
        isInvalid |= code == Code.INVALID_OBJECT;
        refusal.problems().stream()
                .filter(problem -> !untrackable.contains(problem.path())
                        && malformed.stream().noneMatch(problem.path()::startsWith))
                .forEach(problem -> add(Diagnostic.of(code, problem).asDoubt()));
    }

    boolean isRefused() {
        return isRefused;
    }

    /** Whether the object is refused for what it is, so that admission has nothing to go by. */
    boolean isInvalid() {
        return isInvalid;
    }

    List<Diagnostic> toList() {
        return List.copyOf(all);
    }
}
