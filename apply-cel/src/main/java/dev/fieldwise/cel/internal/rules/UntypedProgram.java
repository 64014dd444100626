package dev.fieldwise.cel.internal.rules;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cel.bundle.Cel;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelRuntime;
import dev.cel.runtime.CelVariableResolver;
import dev.fieldwise.cel.internal.library.Meter;
import dev.fieldwise.model.internal.cel.Budget;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.EvaluationException;

/** A compiled expression whose inputs are plain JSON, as those of an admission policy are. */
public final class UntypedProgram {
    private final CelAbstractSyntaxTree tree;
    private final CelRuntime.Program program;
    private final CostModel costs;

    public UntypedProgram(CelAbstractSyntaxTree checked, CelRuntime runtime) throws CompileException {
        tree = OptionalFields.rewrite(checked);
        costs = new CostModel(tree);
        try {
            program = runtime.createProgram(tree);
        } catch (CelEvaluationException e) {
            throw new CompileException(Failures.firstLine(e));
        }
    }

    /** Kubernetes' functions and operators, with no variable. */
    public static Cel environment() {
        return Operators.environment();
    }

    /** A value as a program reads it. */
    public static Object read(JsonNode value) {
        return WrappedScalar.of(CelSchema.RAW.read(ObjectView.known(value)));
    }

    /** What the run costs is taken from the budget. */
    public Object evaluate(CelVariableResolver inputs, Budget budget) throws EvaluationException {
        Meter meter = Meter.start(budget.allowance());
        try (meter) {
            Object result = program.trace(inputs, costs.chargingTo(meter));
            if (meter.isExhausted()) {
                throw overBudget();
            }
            return result;
        } catch (CelEvaluationException e) {
            throw meter.isExhausted() ? overBudget() : new EvaluationException(Failures.describe(e, tree), false);
        } catch (StackOverflowError e) {
            throw new EvaluationException(Failures.TOO_DEEP, false);
        } finally {
            budget.spend(meter.spent());
        }
    }

    private static EvaluationException overBudget() {
        return new EvaluationException("it costs more than the server allows", true);
    }
}
