package dev.fieldwise.cel.internal.rules;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelIssue;
import dev.cel.common.CelValidationException;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.runtime.CelEvaluationException;
import dev.fieldwise.model.internal.cel.Budget;
import dev.fieldwise.model.internal.cel.EvaluationException;
import java.util.Optional;

/** Words for what went wrong. Those of dev.cel for a failed run quote values, so they are never passed on. */
final class Failures {
    static final String WRONG_TYPE = "a value has another type than the rule needs";
    static final String TOO_DEEP = "the expression is nested too deeply";

    private Failures() {}

    static String describe(CelValidationException failure) {
        if (failure.getErrors().isEmpty()) {
            return firstLine(failure);
        }
        CelIssue issue = failure.getErrors().get(0);
        String message = issue.getMessage().replace(" (in container '')", "").replaceAll("\\s+", " ");
        int line = issue.getSourceLocation().getLine();
        return line < 1
                ? message
                : message + " at " + line + ":" + (issue.getSourceLocation().getColumn() + 1);
    }

    static String firstLine(Exception failure) {
        return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    }

    static String describe(CelEvaluationException failure, CelAbstractSyntaxTree tree) {
        return switch (failure.getErrorCode()) {
            case ATTRIBUTE_NOT_FOUND ->
                missingField(failure, tree).map(name -> "the field " + name).orElse("a key") + " is not set";
            case INDEX_OUT_OF_BOUNDS -> "an index is out of bounds";
            case DIVIDE_BY_ZERO -> "division by zero";
            case DUPLICATE_ATTRIBUTE -> "a key is repeated";
            case NUMERIC_OVERFLOW -> "a number is out of range";
            case BAD_FORMAT -> "a value cannot be read as the type that the rule needs";
            case OVERLOAD_NOT_FOUND, AMBIGUOUS_OVERLOAD -> WRONG_TYPE;
            default -> "a function cannot take the value that it was given";
        };
    }

    /** Only a name that the expression itself spells out, since a computed key can be a value of the object. */
    private static Optional<String> missingField(CelEvaluationException failure, CelAbstractSyntaxTree tree) {
        String message = String.valueOf(failure.getMessage());
        return CelNavigableAst.fromAst(tree)
                .getRoot()
                .allNodes()
                .map(CelNavigableExpr::expr)
                .filter(node -> node.getKind() == CelExpr.ExprKind.Kind.SELECT)
                .map(node -> node.select().field())
                .filter(name -> message.contains("'" + name + "'"))
                .findFirst();
    }

    static EvaluationException overBudget(Budget budget) {
        return new EvaluationException(
                budget.allowance() < Budget.PER_EXPRESSION
                        ? "the object's rules cost more than " + Budget.PER_OBJECT + " units"
                        : "one expression costs more than " + Budget.PER_EXPRESSION + " units",
                true);
    }
}
