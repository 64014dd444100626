package dev.fieldwise.cel.internal.embedded;

import dev.cel.common.CelIssue;
import dev.cel.common.CelSourceLocation;
import dev.cel.common.CelValidationException;
import dev.cel.common.CelValidationResult;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.fieldwise.model.internal.cel.CompileException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Says why an expression does not compile. */
final class Faults {
    /** The server checks the literals of these with the types. Those of others fail later, and get another cause. */
    private static final Set<String> CHECKED_WITH_TYPES = Set.of("duration", "timestamp", "matches", "format");

    private Faults() {}

    /** The second argument is the outcome of the type check alone. */
    static CompileException of(List<CelIssue> issues, CelValidationResult typed) {
        CelIssue first = issues.get(0);
        CelSourceLocation at = first.getSourceLocation();
        String where = at.getLine() > 0 ? " at line " + at.getLine() + ", column " + (at.getColumn() + 1) : "";
        return new CompileException(
                "does not compile" + where + ": "
                        + first.getMessage().replace(" (in container '')", "").replaceAll("\\s+", " "),
                areFailedConstants(issues, typed));
    }

    private static boolean areFailedConstants(List<CelIssue> issues, CelValidationResult typed) {
        try {
            Set<Long> laterCalls = CelNavigableAst.fromAst(typed.getAst())
                    .getRoot()
                    .allNodes()
                    .filter(node -> node.getKind() == Kind.CALL
                            && !CHECKED_WITH_TYPES.contains(node.expr().call().function()))
                    .map(CelNavigableExpr::id)
                    .collect(Collectors.toSet());
            return issues.stream().allMatch(issue -> laterCalls.contains(issue.getExprId()));
        } catch (CelValidationException illTyped) {
            return false;
        }
    }
}
