package dev.fieldwise.cel.internal.library;

import static dev.fieldwise.cel.internal.library.Type.DOUBLE;
import static dev.fieldwise.cel.internal.library.Type.DURATION;
import static dev.fieldwise.cel.internal.library.Type.INT;
import static dev.fieldwise.cel.internal.library.Type.TIMESTAMP;
import static dev.fieldwise.cel.internal.library.Type.UINT;

import com.google.common.primitives.UnsignedLong;
import dev.cel.common.Operator;
import dev.cel.runtime.CelStandardFunctions.StandardFunction;
import java.time.Duration;

/** Sums and differences, which fail where they would overflow in Go. */
final class Arithmetic {
    private Arithmetic() {}

    static void addTo(Functions library) {
        library.replace(StandardFunction.SUBTRACT, Operator.SUBTRACT.getFunction())
                .on(INT, INT, (left, right) -> Math.subtractExact(left, right))
                .on(
                        UINT,
                        UINT,
                        (left, right) ->
                                UnsignedLong.valueOf(left.bigIntegerValue().subtract(right.bigIntegerValue())))
                .on(DOUBLE, DOUBLE, (left, right) -> left - right)
                .on(DURATION, DURATION, (left, right) -> Times.inRange(left.minus(right)))
                .on(TIMESTAMP, DURATION, (left, right) -> Times.inRange(left.minus(right)))
                .on(TIMESTAMP, TIMESTAMP, (left, right) -> Times.inRange(Duration.between(right, left)));
    }

    /** Both are numbers of one type, or durations. */
    static Object add(Object left, Object right) {
        if (left instanceof Long number) {
            return Math.addExact(number, (Long) right);
        }
        if (left instanceof UnsignedLong number) {
            return UnsignedLong.valueOf(number.bigIntegerValue().add(((UnsignedLong) right).bigIntegerValue()));
        }
        if (left instanceof Double number) {
            return number + (Double) right;
        }
        return Times.inRange(((Duration) left).plus((Duration) right));
    }
}
