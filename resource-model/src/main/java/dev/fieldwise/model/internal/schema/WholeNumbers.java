package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;

/** Storage and the YAML of an apply both turn {@code 2.0} into {@code 2}. Only then can a CEL rule read it as an integer. */
public final class WholeNumbers {
    private WholeNumbers() {}

    /** It changes its argument. */
    public static void makeIntegers(JsonNode container) {
        if (container instanceof ObjectNode object) {
            object.properties().forEach(member -> member.setValue(converted(member.getValue())));
        } else if (container instanceof ArrayNode array) {
            for (int index = 0; index < array.size(); index++) {
                array.set(index, converted(array.get(index)));
            }
        }
    }

    private static JsonNode converted(JsonNode value) {
        makeIntegers(value);
        return value.isFloatingPointNumber()
                        && Math.abs(value.doubleValue()) < 0x1p53
                        && value.canConvertToExactIntegral()
                ? JsonValues.integer(value.longValue())
                : value;
    }
}
