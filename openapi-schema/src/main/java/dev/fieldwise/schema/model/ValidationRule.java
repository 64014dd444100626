package dev.fieldwise.schema.model;

/**
 * One of the {@code x-kubernetes-validations}, as it is written. A text that is left out is the empty string.
 *
 * @param rule the CEL expression that must give true
 * @param message what to say when it gives false
 * @param messageExpression a CEL expression that gives a better message, which can hold the object's values
 * @param reason the reason of the cause, such as {@code FieldValueForbidden}
 * @param fieldPath where below the node the fault is to be reported, such as {@code .limits['a.b']}
 * @param optionalOldSelf whether the rule runs without an old value too, with {@code oldSelf} as an optional
 */
public record ValidationRule(
        String rule,
        String message,
        String messageExpression,
        String reason,
        String fieldPath,
        boolean optionalOldSelf) {}
