package dev.fieldwise.model.internal.check;

import com.fasterxml.jackson.core.JsonPointer;
import java.util.List;

/**
 * Something that a walk noted about an object.
 *
 * @param place where a person should look
 * @param field what the server calls that in its cause, which is often somewhere else
 * @param culprits the places whose owners the user will want to know
 * @param isChange whether the fault is that a value changed, so that it is the old value's owners who matter
 */
public record FieldError(
        Reason reason, JsonPointer place, String field, String message, List<JsonPointer> culprits, boolean isChange) {
    public FieldError withMessage(String other) {
        return new FieldError(reason, place, field, other, culprits, isChange);
    }
}
