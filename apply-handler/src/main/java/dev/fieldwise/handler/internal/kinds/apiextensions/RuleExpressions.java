package dev.fieldwise.handler.internal.kinds.apiextensions;

import dev.fieldwise.handler.internal.cel.Cel;
import dev.fieldwise.handler.internal.cel.CompileException;
import dev.fieldwise.handler.internal.cel.RuleCompiler;
import dev.fieldwise.schema.Schema;
import static dev.fieldwise.handler.internal.kinds.apiextensions.SchemaNodes.VALIDATIONS;
import dev.fieldwise.handler.internal.rules.Field;

/** Compiles the rules of a schema. What they may cost is not estimated. */
final class RuleExpressions {
    private RuleExpressions() {}

    static void validate(Field root, Schema schema) {
        visit(root, schema, true, true);
    }

    /** An old value can be paired with a new one unless a list on the way has no keys. */
    private static void visit(Field node, Schema schema, boolean isRoot, boolean hasOldValues) {
        Field rules = node.get(VALIDATIONS);
        if (rules.isSet() && Cel.rules().isEmpty()) {
            rules.warn("the CRD's CEL rules were not checked; " + Cel.MISSING);
        } else if (rules.isSet()) {
            RuleCompiler.Scope scope = Cel.rules().orElseThrow().scopeOf(schema, isRoot || schema.tags().embeddedResource());
            rules.items().forEach(rule -> compile(rule, scope, hasOldValues));
        }
        boolean pairsItems = schema.tags().listType().equals("map");
        SchemaNodes.forEachChild(
                node,
                schema,
                (child, its) -> visit(child, its, false, hasOldValues && (pairsItems || schema.type() != Schema.Type.ARRAY)));
    }

    private static void compile(Field rule, RuleCompiler.Scope scope, boolean hasOldValues) {
        Field expression = rule.get("rule");
        Field optional = rule.get("optionalOldSelf");
        try {
            boolean namesOldSelf = scope.compileRule(expression.text(), optional.isTrue()).namesOldSelf();
            expression.must(hasOldValues || !namesOldSelf, "may not name oldSelf inside a list whose type is not map");
            optional.must(namesOldSelf, "may be set only if the rule names oldSelf");
        } catch (CompileException e) {
            expression.invalid("does not compile: " + e.getMessage());
            return;
        }
        Field message = rule.get("messageExpression");
        try {
            if (message.isSet()) {
                scope.compileMessage(message.text(), optional.isTrue());
            }
        } catch (CompileException e) {
            message.invalid("does not compile: " + e.getMessage());
        }
    }
}
