package dev.fieldwise.kinds.internal.common;

import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;

/** The rules for a list of the standard Condition type. Older kinds have conditions of their own, which are not checked. */
public final class Conditions {
    private static final Format REASON = Format.pattern(
            Integer.MAX_VALUE,
            "a letter, then letters, digits, '_', ',' and ':', with neither of the last two at the end",
            "[A-Za-z](?:[\\w,:]*\\w)?");

    /** Before, an empty type or status was called wrong and not missing, and a repeat was reported on its type. */
    private static final Feature DECLARED_CAUSES = Feature.since(37);

    private Conditions() {}

    public static void validate(Field conditions) {
        boolean isDeclared = conditions.isOn(DECLARED_CAUSES);
        conditions.uniqueBy(condition -> isDeclared ? condition.get("type").causeAt(condition) : condition.get("type"));
        for (Field condition : conditions.items()) {
            Field type = condition.get("type");
            Field status = condition.get("status");
            (isDeclared ? type.required() : type).matches(Names.QUALIFIED_NAME);
            (isDeclared ? status.required() : status).oneOf("True", "False", "Unknown");
            condition.get("observedGeneration").atLeast(0);
            condition.get("lastTransitionTime").required();
            condition.get("reason").required().matches(REASON).maxLength(1024);
            condition.get("message").maxLength(32 * 1024);
        }
    }
}
