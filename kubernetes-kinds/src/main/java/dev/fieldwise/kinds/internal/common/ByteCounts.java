package dev.fieldwise.kinds.internal.common;

import dev.fieldwise.model.internal.rules.Field;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** The warning for an amount of memory or storage that is no whole number of bytes. */
public final class ByteCounts {
    private static final BigDecimal MOST_IN_THOUSANDTHS = BigDecimal.valueOf(Long.MAX_VALUE / 1000);

    private ByteCounts() {}

    public static void warnOfFraction(Field quantity) {
        if (!quantity.isSet()) {
            return;
        }
        BigDecimal bytes = quantity.amount();
        if (bytes.scale() > 0
                && bytes.setScale(3, RoundingMode.UP).stripTrailingZeros().scale() > 0) {
            quantity.warn(
                    "is not a whole number of bytes; the suffix m means a thousandth, and M or Mi about a million");
        } else if (bytes.compareTo(MOST_IN_THOUSANDTHS) > 0 && overflowsToFraction(quantity.text(), bytes)) {
            quantity.warn("is so large that the server mistakes it for a fraction of a byte");
        }
    }

    /** The server counts thousandths in 64 bits. They wrap around, except under a large power of ten. */
    private static boolean overflowsToFraction(String text, BigDecimal bytes) {
        return !text.matches(".*([GTPE]|[eE]\\d+)") && bytes.longValue() * 1000 % 1000 != 0;
    }
}
