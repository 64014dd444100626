package dev.fieldwise.merge;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** An object does not fit its topology, or its managedFields cannot be read. */
public final class InvalidObjectException extends IllegalArgumentException {
    private final Subject subject;
    private final List<Problem> problems;

    InvalidObjectException(Subject subject, List<Problem> problems) {
        super("invalid "
                + switch (subject) {
                    case CONFIG -> "config";
                    case LAST_APPLIED -> "last-applied config";
                    case LIVE -> "live object";
                    case OBJECT -> "object";
                }
                + ": " + problems.stream().map(Problem::toString).collect(joining("; ")));
        this.subject = subject;
        this.problems = List.copyOf(problems);
    }

    InvalidObjectException(Subject subject, FieldPath path, String message) {
        this(subject, List.of(new Problem(path, message)));
    }

    /** The object that is at fault. */
    public Subject subject() {
        return subject;
    }

    /** All that is wrong with it. */
    public List<Problem> problems() {
        return problems;
    }
}
