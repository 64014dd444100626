package dev.fieldwise.model.internal.rules;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.selectors.Selector;

/** The rules for a LabelSelector. */
public final class LabelSelectors {
    private LabelSelectors() {}

    public static void validate(Field selector) {
        Labels.validate(selector.get("matchLabels"));
        for (Field expression : selector.get("matchExpressions").items()) {
            expression.get("key").matches(Names.QUALIFIED_NAME);
            expression.get("operator").as(Reason.INVALID).oneOf("In", "NotIn", "Exists", "DoesNotExist");
            validateValuesForOperator(expression);
        }
        // Older releases stored any value.
        selector.get("matchExpressions").ratchet(LabelSelectors::validateValues);
    }

    /** Whether a requirement needs values or may have none. That is the same in every sort of selector. */
    public static void validateValuesForOperator(Field requirement) {
        if (requirement.get("operator").is("In", "NotIn")) {
            requirement.get("values").required();
        } else if (requirement.get("operator").is("Exists", "DoesNotExist")) {
            requirement.get("values").forbidden("when the operator is Exists or DoesNotExist");
        }
    }

    private static void validateValues(Field expressions) {
        for (Field expression : expressions.items()) {
            expression.get("values").items().forEach(value -> value.matches(Names.LABEL_VALUE));
        }
    }

    /** Whether {@link #validate} would find nothing on a creation. */
    public static boolean isValid(Field selector) {
        return selector.passes(LabelSelectors::validate);
    }

    /** Whether it has no requirement, and so selects everything. */
    public static boolean isEmpty(Field selector) {
        return selector.get("matchLabels").isEmpty()
                && selector.get("matchExpressions").isEmpty();
    }

    /** A selector that is not set selects nothing. */
    public static boolean selects(Field selector, Field labels) {
        return selector.isSet() && Selector.of(selector.json()).matches(labels.json());
    }
}
