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
            Field operator =
                    expression.get("operator").as(Reason.INVALID).oneOf("In", "NotIn", "Exists", "DoesNotExist");
            Field values = expression.get("values");
            if (operator.is("In", "NotIn")) {
                values.required();
            } else if (operator.is("Exists", "DoesNotExist")) {
                values.forbidden("when the operator is Exists or DoesNotExist");
            }
        }
        // Older releases stored any value.
        selector.get("matchExpressions").ratchet(LabelSelectors::validateValues);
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
