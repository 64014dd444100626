package dev.fieldwise.kinds.internal.common;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;

/** The rules for a NodeSelector and its terms. */
public final class NodeSelectors {
    /** Before, the values of an expression could be any text. */
    private static final Feature CHECKED_VALUES = Feature.since(33);

    private NodeSelectors() {}

    /** A selector that the live object has with a malformed label value may keep such values. */
    public static void validate(Field selector) {
        if (selector.isSet()) {
            boolean checksValues = selector.isOn(CHECKED_VALUES)
                    && selector.old().get("nodeSelectorTerms").items().stream()
                            .flatMap(term -> term.get("matchExpressions").items().stream())
                            .flatMap(expression -> expression.get("values").texts().stream())
                            .allMatch(Names.LABEL_VALUE::allows);
            selector.get("nodeSelectorTerms").required().items().forEach(term -> validateTerm(term, checksValues));
        }
    }

    public static void validateTerm(Field term, boolean checksValues) {
        for (Field expression : term.get("matchExpressions").items()) {
            Field operator = expression.get("operator").as(Reason.INVALID).supported();
            Field values = expression.get("values");
            LabelSelectors.validateValuesForOperator(expression);
            if (operator.is("Gt", "Lt")) {
                requireOne(values);
            }
            expression.get("key").matches(Names.QUALIFIED_NAME);
            if (checksValues) {
                values.items().forEach(value -> value.matches(Names.LABEL_VALUE));
            }
        }
        for (Field requirement : term.get("matchFields").items()) {
            Field values = requirement.get("values");
            if (requirement
                    .get("operator")
                    .as(Reason.INVALID)
                    .oneOf("In", "NotIn")
                    .isValid()) {
                requireOne(values);
            }
            if (requirement.get("key").as(Reason.INVALID).oneOf("metadata.name").isValid()) {
                values.items().forEach(value -> value.matches(Names.DNS_SUBDOMAIN));
            }
        }
    }

    private static void requireOne(Field values) {
        if (values.size() != 1) {
            values.report(Reason.REQUIRED, "must have exactly one value with this operator");
        }
    }
}
