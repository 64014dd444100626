package dev.fieldwise.admission.internal.policy;

import dev.fieldwise.model.Code;

/** The outcome of a policy turns on something that is not known. The message is a clause that says what. */
final class NotKnownException extends Exception {
    private final Code code;

    NotKnownException(Code code, String message) {
        super(message, null, false, false);
        this.code = code;
    }

    Code code() {
        return code;
    }
}
