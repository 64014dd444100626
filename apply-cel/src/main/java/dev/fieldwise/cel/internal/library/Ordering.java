package dev.fieldwise.cel.internal.library;

import static dev.fieldwise.cel.internal.library.Type.BOOL;
import static dev.fieldwise.cel.internal.library.Type.BYTES;
import static dev.fieldwise.cel.internal.library.Type.DOUBLE;
import static dev.fieldwise.cel.internal.library.Type.DURATION;
import static dev.fieldwise.cel.internal.library.Type.DYN;
import static dev.fieldwise.cel.internal.library.Type.INT;
import static dev.fieldwise.cel.internal.library.Type.STRING;
import static dev.fieldwise.cel.internal.library.Type.TIMESTAMP;
import static dev.fieldwise.cel.internal.library.Type.UINT;

import dev.cel.common.Operator;
import dev.cel.common.exceptions.CelOverloadNotFoundException;
import dev.cel.common.internal.ComparisonFunctions;
import dev.cel.common.values.CelByteString;
import dev.cel.runtime.CelStandardFunctions.StandardFunction;
import dev.fieldwise.merge.internal.JsonValues;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;

/** {@code <} and its kin. Unlike dev.cel, the server orders strings by code point and fails on NaN. */
final class Ordering {
    static final List<Type<?>> TYPES = List.of(INT, UINT, DOUBLE, BOOL, STRING, BYTES, DURATION, TIMESTAMP);

    private Ordering() {}

    static void addTo(Functions library) {
        operator(library, StandardFunction.LESS, Operator.LESS, order -> order < 0);
        operator(library, StandardFunction.LESS_EQUALS, Operator.LESS_EQUALS, order -> order <= 0);
        operator(library, StandardFunction.GREATER, Operator.GREATER, order -> order > 0);
        operator(library, StandardFunction.GREATER_EQUALS, Operator.GREATER_EQUALS, order -> order >= 0);
    }

    /** The methods of an opaque type that has an order. */
    static <T extends Comparable<T>> void addMethods(Functions library, Type<T> type) {
        library.method("isLessThan", BOOL).on(type, type, (left, right) -> left.compareTo(right) < 0);
        library.method("isGreaterThan", BOOL).on(type, type, (left, right) -> left.compareTo(right) > 0);
        library.method("compareTo", INT).on(type, type, (left, right) -> (long) Integer.signum(left.compareTo(right)));
    }

    /** It is empty if the two have no order between them. */
    static OptionalInt compare(Object left, Object right) {
        if (left instanceof Number number && right instanceof Number other) {
            return compareNumbers(number, other);
        }
        if (left instanceof String text && right instanceof String other) {
            return OptionalInt.of(JsonValues.TEXT_ORDER.compare(text, other));
        }
        if (left instanceof CelByteString bytes && right instanceof CelByteString other) {
            return OptionalInt.of(
                    CelByteString.unsignedLexicographicalComparator().compare(bytes, other));
        }
        if (left instanceof Boolean flag && right instanceof Boolean other) {
            return OptionalInt.of(flag.compareTo(other));
        }
        if (left instanceof Duration duration && right instanceof Duration other) {
            return OptionalInt.of(duration.compareTo(other));
        }
        if (left instanceof Instant time && right instanceof Instant other) {
            return OptionalInt.of(time.compareTo(other));
        }
        return OptionalInt.empty();
    }

    private static OptionalInt compareNumbers(Number left, Number right) {
        if (!(left instanceof Double || right instanceof Double)) {
            return OptionalInt.of(ComparisonFunctions.numericCompare(left, right));
        }
        // Adding zero turns -0.0 into 0.0.
        double first = left.doubleValue() + 0.0;
        double second = right.doubleValue() + 0.0;
        return Double.isNaN(first) || Double.isNaN(second)
                ? OptionalInt.empty()
                : OptionalInt.of(Double.compare(first, second));
    }

    private static void operator(Functions library, StandardFunction function, Operator operator, IntPredicate holds) {
        library.replace(function, operator.getFunction()).on(DYN, DYN, (left, right) -> {
            if (left instanceof String text && right instanceof String other) {
                Meter.chargeText(Math.min(text.length(), other.length()));
            }
            return holds.test(
                    compare(left, right).orElseThrow(() -> new CelOverloadNotFoundException(operator.getFunction())));
        });
    }
}
