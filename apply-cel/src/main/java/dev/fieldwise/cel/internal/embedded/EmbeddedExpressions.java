package dev.fieldwise.cel.internal.embedded;

import static dev.cel.common.types.SimpleType.ANY;
import static dev.cel.common.types.SimpleType.BOOL;

import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.ExpressionChecker;
import dev.fieldwise.model.internal.cel.ExpressionChecker.PolicyScope;
import java.util.Set;

/** Parses and type-checks as the server does when an object is written. It estimates no cost. */
public final class EmbeddedExpressions implements ExpressionChecker {
    private final CelEnvironment devices = CelEnvironment.ofDevices(false);
    private final CelEnvironment consumableDevices = CelEnvironment.ofDevices(true);
    private final CelEnvironment conditions = CelEnvironment.ofAdmission(false, true, null);
    private final CelEnvironment conditionsWithParams = CelEnvironment.ofAdmission(true, true, null);

    /** An attribute, which has the type {@code any}, may be a bool. */
    @Override
    public void checkDeviceSelector(String expression, boolean hasConsumableCapacity, Set<CelLibrary> libraries)
            throws CompileException {
        (hasConsumableCapacity ? consumableDevices : devices).check(expression, libraries, BOOL, ANY);
    }

    @Override
    public void checkMatchCondition(String expression, boolean hasParams, Set<CelLibrary> libraries)
            throws CompileException {
        (hasParams ? conditionsWithParams : conditions).check(expression, libraries, BOOL);
    }

    @Override
    public PolicyScope scopeOfPolicy(
            boolean hasParams, boolean mutates, Set<String> variableNames, Set<CelLibrary> libraries) {
        return new PolicyEnvironment(hasParams, mutates, variableNames, libraries);
    }
}
