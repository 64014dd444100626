package dev.fieldwise.handler.patch;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.Limits;

/** A patch cannot be applied. The message quotes no value. */
public final class PatchException extends IllegalArgumentException {
    private final int code;

    PatchException(int code, String message) {
        super(message);
        this.code = code;
    }

    static void refuseIfPastLimits(JsonNode... operands) {
        for (JsonNode operand : operands) {
            Limits.objectionTo(operand).ifPresent(why -> {
                throw new PatchException(400, why);
            });
        }
    }

    /** The HTTP status that the API server answers with. */
    public int code() {
        return code;
    }
}
