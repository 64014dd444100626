package dev.fieldwise.merge.internal;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;

/** Prints doubles as Kubernetes does: in the fewest digits that read back to the same value. */
public final class Doubles {
    private Doubles() {}

    /**
     * Plain digits for zero and for magnitudes in {@code [plainFrom, plainBelow)}. Otherwise a mantissa and a signed
     * exponent, padded with zeros to {@code exponentDigits}.
     */
    public static String print(double value, double plainFrom, double plainBelow, int exponentDigits) {
        // Double.toString gives needless digits before JDK 19.
        BigDecimal digits = new BigDecimal(NumberOutput.toString(value, true)).stripTrailingZeros();
        double magnitude = Math.abs(value);
        if (magnitude == 0 || (magnitude >= plainFrom && magnitude < plainBelow)) {
            return digits.toPlainString();
        }
        int exponent = digits.precision() - digits.scale() - 1;
        String power = Integer.toString(Math.abs(exponent));
        return digits.movePointLeft(exponent).stripTrailingZeros().toPlainString()
                + (exponent < 0 ? "e-" : "e+")
                + "0".repeat(Math.max(0, exponentDigits - power.length()))
                + power;
    }
}
