package dev.fieldwise.model.internal.cel;

import dev.fieldwise.model.internal.rules.Features;
import java.util.Set;

/** Checks the CEL inside built-in kinds, without running it. It is thread-safe. */
public interface ExpressionChecker {
    /** Gives the cost of a selector of a DeviceClass or of a claim. The gate DRAConsumableCapacity gives a device one more field. */
    Estimate checkDeviceSelector(
            String expression, Features features, boolean hasConsumableCapacity, Set<CelLibrary> libraries)
            throws CompileException;

    /** A match condition of a webhook or a policy. Only a policy with a {@code paramKind} has {@code params}. */
    void checkMatchCondition(String expression, boolean hasParams, Set<CelLibrary> libraries) throws CompileException;

    /** The scope of one policy's other expressions, in which none of these variables is declared yet. */
    PolicyScope scopeOfPolicy(boolean hasParams, boolean mutates, Set<String> variableNames, Set<CelLibrary> libraries);

    /** It serves one thread. */
    interface PolicyScope {
        /** Later expressions see the variable, even if this one does not compile. */
        void declareVariable(String name, String expression) throws CompileException;

        void checkValidation(String expression) throws CompileException;

        void checkMessage(String expression) throws CompileException;

        void checkAuditAnnotation(String expression) throws CompileException;

        /** A JSON patch, or else an apply configuration. */
        void checkMutation(String expression, boolean isJsonPatch) throws CompileException;
    }
}
