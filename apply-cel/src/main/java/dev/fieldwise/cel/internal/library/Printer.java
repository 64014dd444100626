package dev.fieldwise.cel.internal.library;

import static dev.fieldwise.merge.internal.GoStrings.quote;

import dev.cel.common.types.TypeType;
import dev.cel.common.values.CelByteString;
import dev.cel.common.values.NullValue;
import dev.fieldwise.merge.internal.JsonValues;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Prints a value for {@code %s}. What a list or a map holds is written much as in CEL itself. */
final class Printer {
    private Printer() {}

    static String print(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Printer::nested).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> Map.entry(nested(entry.getKey()), nested(entry.getValue())))
                    .sorted(Map.Entry.comparingByKey(JsonValues.TEXT_ORDER))
                    .map(entry -> entry.getKey() + ":" + entry.getValue())
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof TypeType type) {
            return type.containingTypeName();
        }
        return value instanceof NullValue ? "null" : Conversions.print(value);
    }

    private static String nested(Object value) {
        String text = print(value);
        Meter.chargeOutput(text.length());
        if (value instanceof Double number) {
            return Double.isFinite(number)
                    ? (text.startsWith("-") ? "-" : "") + sixPlaces(Math.abs(number))
                    : quote(text);
        }
        if (value instanceof Duration) {
            return "duration(" + quote(text) + ")";
        }
        if (value instanceof Instant) {
            return "timestamp(" + quote(text) + ")";
        }
        if (value instanceof CelByteString) {
            return "b" + quote(text);
        }
        return value instanceof String ? quote(text) : text;
    }

    private static String sixPlaces(double number) {
        return new BigDecimal(number).setScale(6, RoundingMode.HALF_EVEN).toPlainString();
    }
}
