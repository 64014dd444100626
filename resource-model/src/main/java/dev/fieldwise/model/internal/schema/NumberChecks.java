package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.schema.model.Constraints;
import dev.fieldwise.schema.model.Schema;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The keywords for numbers. The server works in the type of the value: for an integer, a bound or factor loses its
 * fraction, and any other number is a double.
 */
final class NumberChecks {
    private static final double LARGEST_EXACT_INTEGER = 0x1p53 - 1;
    private static final double TOLERANCE = 1e-9;
    private static final Map<String, Integer> BITS_OF_FORMAT = Map.of("int32", Integer.SIZE, "int64", Long.SIZE);

    private NumberChecks() {}

    static void check(JsonNode number, Constraints constraints, Place place) {
        checkBounds(number, constraints, false, place);
        if (constraints.multipleOf() != null) {
            checkMultiple(number, constraints.multipleOf(), place);
        }
    }

    /** The schema's own bounds and factor are put to the same test, so that one which fails it refuses every value. */
    static void checkRange(JsonNode number, Schema schema, Place place) {
        boolean isInteger = schema.type() == Schema.Type.INTEGER;
        if (!isInteger
                && !(schema.type() == Schema.Type.NUMBER && schema.format().equals("float"))) {
            return;
        }
        int bits = isInteger && !schema.format().equals("int32") ? Long.SIZE : Integer.SIZE;
        Predicate<BigDecimal> fits =
                each -> isInteger ? each.toBigInteger().bitLength() < bits : Float.isFinite(each.floatValue());
        String range = (isInteger ? "an integer of " : "a float of ") + bits + " bits";
        Constraints constraints = schema.constraints();
        Stream<BigDecimal> bounds = Stream.of(constraints.minimum(), constraints.maximum())
                .filter(Objects::nonNull)
                .map(Constraints.Bound::value);
        if (!fits.test(JsonValues.decimal(number))) {
            place.report("must fit " + range);
        } else if (!Stream.concat(bounds, Stream.ofNullable(constraints.multipleOf()))
                .allMatch(fits)) {
            place.report("no value passes, since the schema's minimum, maximum or multipleOf does not fit " + range);
        }
    }

    /** By OpenAPI's own rules, numbers are compared exactly, as decimals. */
    static void checkExactly(JsonNode number, Schema schema, Place place) {
        checkBounds(number, schema.constraints(), true, place);
        BigDecimal exact = JsonValues.decimal(number);
        BigDecimal factor = schema.constraints().multipleOf();
        if (factor != null && exact.remainder(factor).signum() != 0) {
            place.report("must be a multiple of " + factor.toPlainString());
        }
        Integer bits = BITS_OF_FORMAT.get(schema.format());
        if (bits != null
                && (!number.canConvertToExactIntegral() || exact.toBigInteger().bitLength() >= bits)) {
            place.report("must be an integer of at most " + bits + " bits, with its sign");
        } else if (schema.format().equals("uint64") && exact.toBigInteger().bitLength() >= Long.SIZE) {
            place.report("must be less than 2^63, since a larger integer would be stored rounded");
        }
    }

    private static void checkBounds(JsonNode number, Constraints constraints, boolean isExact, Place place) {
        Constraints.Bound least = constraints.minimum();
        if (least != null && compare(number, least.value(), isExact) < (least.exclusive() ? 1 : 0)) {
            place.report((least.exclusive() ? "must be greater than " : "must be at least ")
                    + asUsed(least.value(), number, isExact));
        }
        Constraints.Bound most = constraints.maximum();
        if (most != null && compare(number, most.value(), isExact) > (most.exclusive() ? -1 : 0)) {
            place.report((most.exclusive() ? "must be less than " : "must be at most ")
                    + asUsed(most.value(), number, isExact));
        }
    }

    static boolean isInteger(JsonNode value) {
        return JsonValues.isLong(value) || (value.isNumber() && isWhole(value.doubleValue()));
    }

    /** Here the server works in the type of the option, so 2.5 passes for 2. */
    static boolean passesFor(JsonNode number, JsonNode option) {
        return (option.canConvertToExactIntegral() && option.canConvertToLong())
                ? (number.canConvertToLong() && number.longValue() == option.longValue())
                : number.doubleValue() == option.doubleValue();
    }

    private static void checkMultiple(JsonNode number, BigDecimal factor, Place place) {
        double by = factor.doubleValue();
        if (JsonValues.isLong(number) && by < 1) {
            place.report("cannot be written as an integer, since Kubernetes then rounds multipleOf "
                    + factor.toPlainString() + " down to no factor at all");
        } else if (JsonValues.isLong(number)
                ? number.longValue() % (long) by != 0
                : !isWhole(by < 1 ? 1 / by * number.doubleValue() : number.doubleValue() / by)) {
            place.report("must be a multiple of " + asUsed(factor, number, false));
        }
    }

    /** The server forgives a rounding error only just above a positive integer. */
    private static boolean isWhole(double number) {
        double whole = Math.floor(number);
        return Math.abs(number) <= LARGEST_EXACT_INTEGER
                && (number == whole || (whole > 0 && (number - whole) / (number + whole) < TOLERANCE));
    }

    private static int compare(JsonNode number, BigDecimal bound, boolean isExact) {
        if (isExact) {
            return JsonValues.decimal(number).compareTo(bound);
        }
        return JsonValues.isLong(number)
                ? Long.compare(number.longValue(), (long) bound.doubleValue())
                : Double.compare(number.doubleValue() + 0.0, bound.doubleValue());
    }

    private static String asUsed(BigDecimal keyword, JsonNode number, boolean isExact) {
        return !isExact && JsonValues.isLong(number) ? keyword.toBigInteger().toString() : keyword.toPlainString();
    }
}
