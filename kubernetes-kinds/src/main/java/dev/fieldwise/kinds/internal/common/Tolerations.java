package dev.fieldwise.kinds.internal.common;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;

/** The rules for a list of tolerations. */
public final class Tolerations {
    private Tolerations() {}

    public static void validate(Field tolerations) {
        for (Field toleration : tolerations.items()) {
            Field operator = toleration.get("operator").supported();
            Field effect = toleration.get("effect").supported();
            if (!toleration.get("key").matches(Names.QUALIFIED_NAME).isSet() && !operator.is("Exists")) {
                toleration.get("operator").invalid("must be Exists when there is no key");
            }
            if (toleration.get("tolerationSeconds").isSet() && !effect.is("NoExecute")) {
                toleration.get("effect").invalid("must be NoExecute when tolerationSeconds is set");
            }
            Field value = toleration.get("value").causeAt(operator);
            if (operator.is("Exists")) {
                value.as(Reason.INVALID).forbidden("when the operator is Exists");
            } else if (operator.is("", "Equal")) {
                value.matches(Names.LABEL_VALUE);
            }
        }
    }
}
