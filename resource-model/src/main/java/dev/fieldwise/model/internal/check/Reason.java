package dev.fieldwise.model.internal.check;

/** Why a value is refused, in the words of a Kubernetes status cause. */
public enum Reason {
    INVALID("FieldValueInvalid"),
    REQUIRED("FieldValueRequired"),
    TYPE_INVALID("FieldValueTypeInvalid"),
    NOT_SUPPORTED("FieldValueNotSupported"),
    DUPLICATE("FieldValueDuplicate"),
    FORBIDDEN("FieldValueForbidden"),
    TOO_LONG("FieldValueTooLong"),
    TOO_MANY("FieldValueTooMany"),
    NOT_FOUND("FieldValueNotFound"),
    INTERNAL_ERROR("InternalError"),
    /** The server answers with a 500, and names no field. */
    SERVER_ERROR("InternalError"),
    /** The field is not in the schema, which may be only a warning. */
    UNKNOWN("FieldValueInvalid"),
    /** The same, where the schema has a field of nearly that name. */
    MISSPELT("FieldValueInvalid");

    private final String wireName;

    Reason(String wireName) {
        this.wireName = wireName;
    }

    public boolean isUnknownField() {
        return this == UNKNOWN || this == MISSPELT;
    }

    public String wireName() {
        return wireName;
    }
}
