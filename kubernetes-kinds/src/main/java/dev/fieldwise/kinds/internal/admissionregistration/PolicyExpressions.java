package dev.fieldwise.kinds.internal.admissionregistration;

import static dev.fieldwise.kinds.internal.common.Expressions.mustCompile;
import static java.util.stream.Collectors.toSet;

import dev.fieldwise.kinds.internal.common.Expressions;
import dev.fieldwise.model.internal.cel.ExpressionChecker;
import dev.fieldwise.model.internal.cel.ExpressionChecker.PolicyScope;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Compiles the variables, validations, audit annotations and mutations of a policy. A stored expression may use what only a newer server
 * has, so it passes for as long as it and the variables that it sees stay as they are.
 */
final class PolicyExpressions {
    private final Field spec;
    private final boolean keepsScope;

    private PolicyExpressions(Field spec) {
        this.spec = spec;
        this.keepsScope = spec.get("variables").isKept() && !losesParams(spec);
    }

    static void validate(Field spec, boolean mutates) {
        List<String> lists =
                mutates ? List.of("variables", "mutations") : List.of("variables", "validations", "auditAnnotations");
        if (lists.stream().map(spec::get).anyMatch(list -> !list.isEmpty())) {
            Expressions.checker(spec).ifPresent(checker -> new PolicyExpressions(spec).compile(checker, mutates));
        }
    }

    static boolean losesParams(Field spec) {
        return !spec.get("paramKind").isSet() && spec.get("paramKind").old().isSet();
    }

    private void compile(ExpressionChecker checker, boolean mutates) {
        List<Field> variables = spec.get("variables").items();
        PolicyScope scope = checker.scopeOfPolicy(
                spec.get("paramKind").isSet(),
                mutates,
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
        if (mutates) {
            newMutations("JSONPatch", "jsonPatch")
                    .forEach(each -> mustCompile(each, text -> scope.checkMutation(text, true)));
            newMutations("ApplyConfiguration", "applyConfiguration")
                    .forEach(each -> mustCompile(each, text -> scope.checkMutation(text, false)));
            return;
        }
        newExpressions("validations", "expression").forEach(each -> mustCompile(each, scope::checkValidation));
        newExpressions("validations", "messageExpression").forEach(each -> mustCompile(each, scope::checkMessage));
        newExpressions("auditAnnotations", "valueExpression")
                .filter(each -> each.passes(AdmissionPolicies::validateAuditValue))
                .forEach(each -> mustCompile(Expressions.trimmed(each), scope::checkAuditAnnotation));
    }

    private Stream<Field> newMutations(String patchType, String patch) {
        return newExpressions(
                "mutations",
                patch + ".expression",
                item -> item.get("patchType").is(patchType));
    }

    private Stream<Field> newExpressions(String list, String field) {
        return newExpressions(list, field, item -> true);
    }

    private Stream<Field> newExpressions(String list, String field, Predicate<Field> counts) {
        Set<String> stored = keepsScope
                ? spec.get(list).old().items().stream()
                        .map(item -> item.at(field).text())
                        .collect(toSet())
                : Set.of();
        return spec.get(list).items().stream()
                .filter(counts)
                .map(item -> item.at(field))
                .filter(expression -> hasText(expression) && !stored.contains(expression.text()));
    }

    private static boolean hasText(Field expression) {
        return !Expressions.trimmed(expression).isEmpty();
    }
}
