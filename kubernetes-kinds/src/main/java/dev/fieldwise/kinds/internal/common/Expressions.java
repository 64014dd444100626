package dev.fieldwise.kinds.internal.common;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.cel.Cel;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.ExpressionChecker;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The rule for a field that holds CEL. */
public final class Expressions {
    private Expressions() {}

    /** One of the methods of {@link ExpressionChecker}. */
    @FunctionalInterface
    public interface Check {
        void run(String expression) throws CompileException;
    }

    /** It loads CEL. Where there is none, the write is told so. */
    public static Optional<ExpressionChecker> checker(Field holder) {
        if (Cel.expressions().isEmpty()) {
            holder.remark(Code.PARTLY_CHECKED, "the object's CEL expressions were not checked; " + Cel.MISSING);
        }
        return Cel.expressions();
    }

    /** What a new expression may use. */
    public static Set<CelLibrary> libraries(Field holder) {
        return CelLibrary.ofNewExpressions(holder.features());
    }

    /** Device selectors have had semver from the start. */
    public static Set<CelLibrary> librariesOfDevices(Field holder) {
        Set<CelLibrary> libraries = EnumSet.of(CelLibrary.SEMVER);
        libraries.addAll(libraries(holder));
        if (holder.isOn(FeatureGate.DRA_LIST_TYPE_ATTRIBUTES)) {
            libraries.add(CelLibrary.INCLUDES);
        }
        return libraries;
    }

    /** An expression that has broken another rule in its chain is not compiled. */
    public static void mustCompile(Field expression, Check check) {
        if (expression.isValid()) {
            try {
                check.run(expression.text());
            } catch (CompileException e) {
                expression.report(
                        e.isFailedConstant() ? Reason.INTERNAL_ERROR : Reason.INVALID, requireNonNull(e.getMessage()));
            }
        }
    }

    /** The server checks expressions and messages without the white space around them. */
    public static Field trimmed(Field text) {
        String whole = text.text();
        int start = 0;
        int end = whole.length();
        while (start < end && isSpace(whole.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(whole.charAt(end - 1))) {
            end--;
        }
        return text.isSet() ? text.withText(whole.substring(start, end)) : text;
    }

    /** Unicode's white space. Unlike Java's, it includes the no-break space. */
    private static boolean isSpace(char c) {
        return Character.isSpaceChar(c) || (c >= '\t' && c <= '\r') || c == 0x85;
    }
}
