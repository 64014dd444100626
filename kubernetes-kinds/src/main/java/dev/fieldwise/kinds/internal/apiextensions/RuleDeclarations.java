package dev.fieldwise.kinds.internal.apiextensions;

import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.VALIDATIONS;

import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.schema.FieldPaths;
import dev.fieldwise.schema.model.Schema;

/** The rules for {@code x-kubernetes-validations} that need no compiler. */
final class RuleDeclarations {
    private RuleDeclarations() {}

    static void validate(Field rules) {
        rules.items().forEach(RuleDeclarations::validateRule);
    }

    static void validateFieldPaths(Field node, Schema schema) {
        for (Field rule : node.get(VALIDATIONS).items()) {
            Field path = rule.get("fieldPath");
            path.must(
                    FieldPaths.follow(path.text(), schema, Place.root()).isPresent(),
                    "must be a path such as .limits['a.b'], with no index, to a field of the schema");
        }
        SchemaNodes.forEachChild(node, schema, RuleDeclarations::validateFieldPaths);
    }

    private static void validateRule(Field rule) {
        Field expression = rule.get("rule");
        Field message = rule.get("message");
        if (expression.text().isBlank()) {
            expression.report(Reason.REQUIRED, "a value is required");
        } else if (message.isSet()) {
            message.must(!message.text().isBlank(), "may not be blank")
                    .must(!hasLineBreak(message.text().strip()), "may not have a line break");
        } else if (hasLineBreak(expression.text().strip())) {
            message.report(Reason.REQUIRED, "a rule with a line break needs a message");
        }
        Field messageExpression = rule.get("messageExpression").as(Reason.REQUIRED);
        messageExpression.must(!messageExpression.text().isBlank(), "may not be blank");
        rule.get("reason")
                .oneOf("FieldValueDuplicate", "FieldValueForbidden", "FieldValueInvalid", "FieldValueRequired");
        rule.get("fieldPath").must(!hasLineBreak(rule.get("fieldPath").text()), "may not have a line break");
    }

    private static boolean hasLineBreak(String text) {
        return text.contains("\n") || text.contains("\r");
    }
}
