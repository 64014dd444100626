package dev.fieldwise.handler;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.UnconvertibleException;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.check.Reason;
import java.util.List;

/** The API server would refuse the write. The message quotes no value of the object. */
public final class RefusedException extends IllegalArgumentException {
    static final int BAD_REQUEST = 400;
    static final int FORBIDDEN = 403;
    static final int NOT_FOUND = 404;
    static final int CONFLICT = 409;
    static final int TOO_LARGE = 413;
    static final int UNSUPPORTED_MEDIA_TYPE = 415;
    static final int INVALID = 422;
    static final int INTERNAL_ERROR = 500;

    private final int code;
    private final Subject subject;
    private final List<Problem> problems;
    private final List<Cause> causes;
    private Code sort = Code.INVALID_OBJECT;

    /**
     * A problem as a cause in a Kubernetes {@code Status}.
     *
     * @param reason such as {@code FieldValueRequired}
     * @param field such as {@code spec.containers[0].image}
     */
    public record Cause(String reason, String field, String message) {}

    RefusedException(int code, Subject subject, List<Problem> problems) {
        this(
                code,
                subject,
                problems,
                problems.stream()
                        .map(problem -> new Cause(
                                Reason.INVALID.wireName(),
                                problem.path().toString().substring(1),
                                problem.message()))
                        .toList());
    }

    RefusedException(int code, Subject subject, List<Problem> problems, List<Cause> causes) {
        super((subject == Subject.LIVE
                        ? "the live object: "
                        : subject == Subject.LAST_APPLIED ? "the last-applied config: " : "")
                + problems.stream().map(Problem::toString).collect(joining("; ")));
        this.code = code;
        this.subject = subject;
        this.problems = List.copyOf(problems);
        this.causes = List.copyOf(causes);
    }

    /** A refusal of the request itself, or of one field in it. */
    RefusedException(int code, String message, String... field) {
        this(code, Subject.CONFIG, List.of(new Problem(FieldPath.of(field), message)));
    }

    /** The server too answers 500 when it cannot reach a converter. */
    static RefusedException of(UnconvertibleException cause) {
        RefusedException refusal = new RefusedException(
                INTERNAL_ERROR,
                Subject.OBJECT,
                List.of(new Problem(FieldPath.ROOT, String.valueOf(cause.getMessage()))));
        refusal.initCause(cause);
        return refusal;
    }

    /** A 422 about an option of the request, or the like. The field is the server's name for it. */
    static RefusedException invalid(Reason reason, String field, String message) {
        Problem problem = new Problem(FieldPath.ROOT, message);
        return new RefusedException(
                INVALID,
                Subject.CONFIG,
                List.of(problem),
                List.of(new Cause(reason.wireName(), field, problem.message())));
    }

    /** This refusal, where the server puts every problem down to one field. */
    RefusedException causedBy(String field) {
        return new RefusedException(
                code,
                subject,
                problems,
                problems.stream()
                        .map(problem -> new Cause(Reason.INVALID.wireName(), field, problem.toString()))
                        .toList());
    }

    RefusedException as(Code other) {
        sort = other;
        return this;
    }

    /** The code that its problems have as diagnostics, which tells an invalid object from one that admission denies. */
    public Code diagnosticCode() {
        return sort;
    }

    /** The HTTP status. It is 500, as on the real server, for a config that does not fit its topology. */
    public int code() {
        return code;
    }

    /** Whether the handler only lacks a converter for the kind, so that a cluster with its webhook may well accept the request. */
    public boolean lacksConverter() {
        return getCause() instanceof UnconvertibleException;
    }

    /** Whether the problems lie in the request, in the live object, or in the result. */
    public Subject subject() {
        return subject;
    }

    /** What is wrong, and where. */
    public List<Problem> problems() {
        return problems;
    }

    /** The problems as a 422 lists them. */
    public List<Cause> causes() {
        return causes;
    }
}
