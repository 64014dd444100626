package dev.fieldwise.kinds.internal.common;

import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;

/** The rules for a list of the standard Condition type. Older kinds have conditions of their own, which are not checked. */
public final class Conditions {
    private static final Format REASON = Format.pattern(
            Integer.MAX_VALUE,
            "a letter, then letters, digits, '_', ',' and ':', with neither of the last two at the end",
            "[A-Za-z](?:[\\w,:]*\\w)?");

    private Conditions() {}

    public static void validate(Field conditions) {
        conditions.uniqueBy(condition -> condition.get("type"));
        for (Field condition : conditions.items()) {
            condition.get("type").matches(Names.QUALIFIED_NAME);
            condition.get("status").oneOf("True", "False", "Unknown");
            condition.get("observedGeneration").atLeast(0);
            condition.get("lastTransitionTime").required();
            condition.get("reason").required().matches(REASON).maxLength(1024);
            condition.get("message").maxLength(32 * 1024);
        }
    }
}
