package dev.fieldwise.kinds.internal.admissionregistration;

import static dev.fieldwise.kinds.internal.common.Expressions.mustCompile;

import dev.fieldwise.kinds.internal.common.Expressions;
import dev.fieldwise.model.internal.cel.ExpressionChecker;
import dev.fieldwise.model.internal.cel.ExpressionChecker.PolicyScope;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Compiles the variables, validations and audit annotations of a policy. A stored expression may use what only a newer server
 * has, so it passes for as long as it and the variables that it sees stay as they are.
 */
final class PolicyExpressions {
    private final Field spec;
    private final boolean keepsScope;

    private PolicyExpressions(Field spec) {
        this.spec = spec;
        this.keepsScope = spec.get("variables").isKept() && !losesParams(spec);
    }

    static void validate(Field spec) {
        if (Stream.of("variables", "validations", "auditAnnotations")
                .map(spec::get)
                .anyMatch(list -> !list.isEmpty())) {
            Expressions.checker(spec).ifPresent(new PolicyExpressions(spec)::compile);
        }
    }

    static boolean losesParams(Field spec) {
        return !spec.get("paramKind").isSet() && spec.get("paramKind").old().isSet();
    }

    private void compile(ExpressionChecker checker) {
        List<Field> variables = spec.get("variables").items();
        PolicyScope scope = checker.scopeOfPolicy(
                spec.get("paramKind").isSet(),
                false,
                Set.copyOf(spec.get("variables").textsOf("name")),
                Expressions.libraries(spec));
        for (Field variable : variables) {
            Expressions.Check declaration =
                    text -> scope.declareVariable(variable.get("name").text(), text);
            Field expression = variable.get("expression");
            if (keepsScope) {
                expression.passes(stored -> mustCompile(stored, declaration));
            } else if (hasText(expression)) {
                mustCompile(expression, declaration);
            }
        }
        newExpressions("validations", "expression").forEach(each -> mustCompile(each, scope::checkValidation));
        newExpressions("validations", "messageExpression").forEach(each -> mustCompile(each, scope::checkMessage));
        newExpressions("auditAnnotations", "valueExpression")
                .filter(each -> each.passes(ValidatingAdmissionPolicies::validateAuditValue))
                .forEach(each -> mustCompile(Expressions.trimmed(each), scope::checkAuditAnnotation));
    }

    private Stream<Field> newExpressions(String list, String field) {
        Set<String> stored = keepsScope ? Set.copyOf(spec.get(list).old().textsOf(field)) : Set.of();
        return spec.get(list).items().stream()
                .map(item -> item.get(field))
                .filter(expression -> hasText(expression) && !stored.contains(expression.text()));
    }

    private static boolean hasText(Field expression) {
        return !Expressions.trimmed(expression).isEmpty();
    }
}
