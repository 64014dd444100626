package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;

/** Storage and the YAML of an apply both turn {@code 2.0} into {@code 2}. Only then can a CEL rule read it as an integer. */
public final class WholeNumbers {
    private WholeNumbers() {}

    /** It changes its argument. */
    public static void makeIntegers(JsonNode container) {
        JsonNodes.replaceScalars(container, WholeNumbers::converted);
    }

    private static JsonNode converted(JsonNode value) {
        return value.isFloatingPointNumber()
                        && Math.abs(value.doubleValue()) < 0x1p53
                        && value.canConvertToExactIntegral()
                ? JsonValues.integer(value.longValue())
                : value;
    }
}
