package dev.fieldwise.handler.internal.builtin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.typed.Quantity;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.Set;
import java.util.stream.IntStream;

/** Equality in which a quantity counts by its amount, so that {@code 1Gi} is {@code 1073741824}. */
final class Amounts {
    private static final Set<String> HOLDERS =
            Set.of("requests", "limits", "overhead", "sizeLimit", "divisor", "hard", "capacity");

    private Amounts() {}

    static boolean equal(JsonNode left, JsonNode right) {
        return equal(left, right, false);
    }

    private static boolean equal(JsonNode left, JsonNode right, boolean areQuantities) {
        if (left.getNodeType() != right.getNodeType() || left.size() != right.size()) {
            return false;
        }
        if (left.isArray()) {
            return IntStream.range(0, left.size()).allMatch(index -> equal(left.path(index), right.path(index), false));
        }
        if (left.isObject()) {
            return left.propertyStream()
                    .allMatch(member -> equal(
                            member.getValue(),
                            right.path(member.getKey()),
                            areQuantities || HOLDERS.contains(member.getKey())));
        }
        return JsonValues.equal(left, right) || (areQuantities && Quantity.sameAmount(left.asText(), right.asText()));
    }
}
