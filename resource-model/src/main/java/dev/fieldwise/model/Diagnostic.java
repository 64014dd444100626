package dev.fieldwise.model;

import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;

/**
 * One thing to say of an object or a file. Programs go by its code and severity, since the message may be reworded.
 *
 * @param path the field that it is about, or the root
 * @param message it quotes no value, which may be secret
 * @param isDoubt whether a cluster may therefore do something else than was worked out
 */
public record Diagnostic(Code code, Severity severity, FieldPath path, String message, boolean isDoubt) {

    /** What follows from a diagnostic. */
    public enum Severity {
        /** A cluster refuses the object. */
        REFUSAL,
        /** A cluster takes the object, though probably not as it was meant. */
        WARNING,
        /** Something was not looked at, so nothing is known of it. */
        NOT_CHECKED,
        /** Nothing is wrong. */
        NOTE
    }

    /** One about a whole object or file, with its code's usual severity. */
    public static Diagnostic of(Code code, String message) {
        return of(code, FieldPath.ROOT, message);
    }

    /** One about a field, with its code's usual severity. */
    public static Diagnostic of(Code code, FieldPath path, String message) {
        return new Diagnostic(code, code.severity(), path, message, false);
    }

    /** The same for a problem. */
    public static Diagnostic of(Code code, Problem problem) {
        return of(code, problem.path(), problem.message());
    }

    /** This diagnostic with another severity. */
    public Diagnostic as(Severity other) {
        return new Diagnostic(code, other, path, message, isDoubt);
    }

    /** This diagnostic, where a cluster may do something else than was worked out. */
    public Diagnostic asDoubt() {
        return new Diagnostic(code, severity, path, message, true);
    }

    /** Whether a cluster refuses the object for it. */
    public boolean isRefusal() {
        return severity == Severity.REFUSAL;
    }

    /** Whether it is a warning that kube-apiserver sends too. */
    public boolean isServerWarning() {
        return severity == Severity.WARNING
                && switch (code) {
                    case UNKNOWN_FIELD, DEPRECATED, LIKELY_MISTAKE, ADMISSION, POD_SECURITY, ADMISSION_POLICY -> true;
                    default -> false;
                };
    }

    /** Its path and message. */
    public Problem problem() {
        return new Problem(path, message);
    }

    @Override
    public String toString() {
        return problem().toString();
    }
}
