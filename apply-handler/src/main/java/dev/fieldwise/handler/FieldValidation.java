package dev.fieldwise.handler;

/** What becomes of the unknown fields in an update, as the API's parameter {@code fieldValidation} has it. */
public enum FieldValidation {
    /** The write is refused. */
    STRICT,
    /** They are dropped, each with a warning. */
    WARN,
    /** They are dropped. */
    IGNORE
}
