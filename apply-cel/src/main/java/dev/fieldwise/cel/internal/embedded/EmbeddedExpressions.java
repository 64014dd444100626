package dev.fieldwise.cel.internal.embedded;

import static dev.cel.common.types.SimpleType.ANY;
import static dev.cel.common.types.SimpleType.BOOL;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.fieldwise.cel.internal.cost.CostEstimator;
import dev.fieldwise.cel.internal.cost.Sizes;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.Estimate;
import dev.fieldwise.model.internal.cel.ExpressionChecker;
import dev.fieldwise.model.internal.cel.ExpressionChecker.PolicyScope;
import dev.fieldwise.model.internal.rules.Features;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses and type-checks as the server does when an object is written. */
public final class EmbeddedExpressions implements ExpressionChecker {
    private final CelEnvironment devices = CelEnvironment.ofDevices(false);
    private final CelEnvironment consumableDevices = CelEnvironment.ofDevices(true);
    private final CelEnvironment conditions = CelEnvironment.ofAdmission(false, true, null);
    private final CelEnvironment conditionsWithParams = CelEnvironment.ofAdmission(true, true, null);

    /** An attribute, which has the type {@code any}, may be a bool. */
    @Override
    public Estimate checkDeviceSelector(
            String expression, Features features, boolean hasConsumableCapacity, Set<CelLibrary> libraries)
            throws CompileException {
        CelAbstractSyntaxTree tree =
                (hasConsumableCapacity ? consumableDevices : devices).check(expression, libraries, BOOL, ANY);
        return CostEstimator.estimate(tree, EmbeddedExpressions::sizeInDevice, features);
    }

    /** A device has 32 domains of 63 characters, each with 32 names of 32 characters, whose values have 64. */
    private static @Nullable Estimate sizeInDevice(List<String> steps) {
        boolean isKey = steps.contains(Sizes.KEYS);
        if (steps.size() > 1 && !isKey && !steps.get(1).equals(Sizes.VALUES)) {
            return null; // the server knows no size below a domain that is named after a dot
        }
        return switch (steps.size()) {
            case 1 -> Estimate.of(steps.get(0).equals("driver") ? 63 : 32);
            case 2 -> Estimate.of(isKey ? 63 : 32);
            case 3 -> Estimate.of(isKey ? 32 : 64);
            default -> null;
        };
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
