package dev.fieldwise.cel.internal.library;

import static dev.fieldwise.cel.internal.library.Type.BOOL;
import static dev.fieldwise.cel.internal.library.Type.DOUBLE;
import static dev.fieldwise.cel.internal.library.Type.INT;
import static dev.fieldwise.cel.internal.library.Type.STRING;

import dev.fieldwise.model.internal.types.Quantity;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A quantity in CEL, and the library for those. How it was written shows: {@code 1} is an integer and {@code 1000m} is not.
 *
 * @param value with the scale that the server holds it in
 * @param isCompact whether the server holds its digits in 64 bits. Once it does not, it never goes back
 */
record Amount(BigDecimal value, boolean isCompact) implements Comparable<Amount> {
    private static final Type<Amount> QUANTITY = Type.opaque("kubernetes.Quantity", Amount.class);
    private static final Pattern PARTS = Pattern.compile("[-+]?0*+(\\d*+)\\.?(\\d*+)(\\S*)");
    private static final int COMPACT_DIGITS = 18;
    private static final int COMPACT_BINARY_DIGITS = 14;

    static void addTo(Functions functions) {
        functions.global("quantity", QUANTITY).on(STRING, text -> parse(text).orElseThrow());
        functions.global("isQuantity", BOOL).on(STRING, text -> parse(text).isPresent());
        functions.global("sign", INT).on(QUANTITY, amount -> (long) amount.value.signum());
        functions
                .method("isInteger", BOOL)
                .on(QUANTITY, amount -> amount.asInteger().isPresent());
        functions
                .method("asInteger", INT)
                .on(QUANTITY, amount -> amount.asInteger().orElseThrow());
        functions.method("asApproximateFloat", DOUBLE).on(QUANTITY, Amount::asApproximateFloat);
        functions
                .method("add", QUANTITY)
                .on(QUANTITY, QUANTITY, Amount::plus)
                .on(QUANTITY, INT, (amount, whole) -> amount.plus(of(whole)));
        functions
                .method("sub", QUANTITY)
                .on(QUANTITY, QUANTITY, Amount::minus)
                .on(QUANTITY, INT, (amount, whole) -> amount.minus(of(whole)));
        Ordering.addMethods(functions, QUANTITY);
    }

    private static Amount of(long whole) {
        return new Amount(BigDecimal.valueOf(whole), true);
    }

    private static Optional<Amount> parse(String text) {
        Matcher parts = PARTS.matcher(Costs.scanned(text));
        try {
            return parts.matches() ? Optional.of(asWritten(Quantity.parse(text), parts)) : Optional.empty();
        } catch (IllegalArgumentException noQuantity) {
            return Optional.empty();
        }
    }

    private static Amount asWritten(Quantity quantity, Matcher parts) {
        int wholeDigits = Math.max(1, parts.group(1).length());
        int fractionDigits = parts.group(2).length();
        BigDecimal unit = Quantity.parse("1" + parts.group(3)).value().stripTrailingZeros();
        int unitDigits = unit.precision() - unit.scale() - 1;
        Meter.work(Math.abs(unitDigits));
        boolean isBinary = quantity.notation() == Quantity.Notation.BINARY;
        int scale = isBinary ? 0 : fractionDigits - unitDigits;
        boolean isCompact = isBinary
                ? fractionDigits == 0 && wholeDigits + unitDigits <= COMPACT_BINARY_DIGITS
                : wholeDigits + fractionDigits <= COMPACT_DIGITS && scale <= 9;
        BigDecimal value = quantity.value();
        return isCompact ? new Amount(value.setScale(scale, RoundingMode.UNNECESSARY), true) : new Amount(value, false);
    }

    private Optional<Long> asInteger() {
        return Optional.of(value.toBigInteger())
                .filter(whole -> isCompact && value.scale() <= 0 && whole.bitLength() < Long.SIZE)
                .map(BigInteger::longValue);
    }

    /** The digits are rounded before they are scaled, so the result can be off in its last place. */
    private double asApproximateFloat() {
        double power = BigDecimal.ONE.scaleByPowerOfTen(Math.abs(value.scale())).doubleValue();
        return value.unscaledValue().doubleValue() * (value.scale() > 0 ? 1 / power : power);
    }

    private Amount plus(Amount other) {
        boolean areCompact = isCompact && other.isCompact;
        if (areCompact && (other.value.signum() == 0 || value.signum() == 0)) {
            return other.value.signum() == 0 ? this : other;
        }
        BigDecimal sum = value.add(other.value);
        return new Amount(sum, areCompact && sum.unscaledValue().bitLength() < Long.SIZE);
    }

    private Amount minus(Amount other) {
        return plus(new Amount(other.value.negate(), other.isCompact));
    }

    @Override
    public int compareTo(Amount other) {
        return value.compareTo(other.value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Amount amount && compareTo(amount) == 0;
    }

    @Override
    public int hashCode() {
        return Double.hashCode(value.doubleValue());
    }
}
