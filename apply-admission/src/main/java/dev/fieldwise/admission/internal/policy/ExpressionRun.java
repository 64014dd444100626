package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.cel.Budget;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.EvaluationException;
import dev.fieldwise.model.internal.cel.PolicyCompiler;
import java.util.stream.Collectors;

/** Runs some expressions of a policy on one request, within one budget. */
final class ExpressionRun {
    private final PolicyRequest request;
    private final Budget budget;
    private final PolicyCompiler.Evaluation evaluation;

    ExpressionRun(Policy policy, PolicyRequest request, PolicyInputs inputs) throws NotKnownException {
        this(policy, request, inputs, Budget.PER_OBJECT);
    }

    ExpressionRun(Policy policy, PolicyRequest request, PolicyInputs inputs, long units) throws NotKnownException {
        this.request = request;
        budget = new Budget(units);
        evaluation = policy.programs(request.admission.features()).on(inputs.values(), budget);
    }

    /** A cluster stores no expression that does not compile, so one that we cannot compile refuses nothing. */
    JsonNode evaluate(String expression) throws PolicyFailure, NotKnownException {
        request.forgetUnknown();
        try {
            return evaluation.evaluate(expression);
        } catch (CompileException e) {
            throw new NotKnownException(Code.PARTLY_CHECKED, "one of its expressions " + e.getMessage());
        } catch (EvaluationException e) {
            request.throwIfUnknownWasRead();
            throw new PolicyFailure(e.getMessage() + ", in the expression: " + oneLine(expression));
        }
    }

    boolean isOverBudget() {
        return budget.allowance() < 0;
    }

    static String oneLine(String text) {
        return text.lines().map(String::strip).collect(Collectors.joining(" ")).strip();
    }
}
