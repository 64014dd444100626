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
record CelQuantity(BigDecimal value, boolean isCompact) implements Comparable<CelQuantity> {
    private static final Type<CelQuantity> QUANTITY = Type.opaque("kubernetes.Quantity", CelQuantity.class);
    private static final Pattern PARTS = Pattern.compile("[-+]?0*+(\\d*+)\\.?(\\d*+)(\\S*)");
    private static final int COMPACT_DIGITS = 18;
    private static final int COMPACT_BINARY_DIGITS = 14;

    static void addTo(Functions library) {
        library.global("quantity", QUANTITY).on(STRING, text -> parse(text).orElseThrow());
        library.global("isQuantity", BOOL).on(STRING, text -> parse(text).isPresent());
        library.global("sign", INT).on(QUANTITY, amount -> (long) amount.value.signum());
        library.method("isInteger", BOOL)
                .on(QUANTITY, amount -> amount.asInteger().isPresent());
        library.method("asInteger", INT)
                .on(QUANTITY, amount -> amount.asInteger().orElseThrow());
        library.method("asApproximateFloat", DOUBLE).on(QUANTITY, CelQuantity::asApproximateFloat);
        library.method("add", QUANTITY)
                .on(QUANTITY, QUANTITY, CelQuantity::plus)
                .on(QUANTITY, INT, (amount, whole) -> amount.plus(of(whole)));
        library.method("sub", QUANTITY)
                .on(QUANTITY, QUANTITY, CelQuantity::minus)
                .on(QUANTITY, INT, (amount, whole) -> amount.minus(of(whole)));
        Ordering.addMethods(library, QUANTITY);
    }

    private static CelQuantity of(long whole) {
        return new CelQuantity(BigDecimal.valueOf(whole), true);
    }

    private static Optional<CelQuantity> parse(String text) {
        Matcher parts = PARTS.matcher(Meter.scanned(text));
        try {
            return parts.matches() ? Optional.of(asWritten(Quantity.parse(text), parts)) : Optional.empty();
        } catch (IllegalArgumentException noQuantity) {
            return Optional.empty();
        }
    }

    private static CelQuantity asWritten(Quantity quantity, Matcher parts) {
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
        return isCompact
                ? new CelQuantity(value.setScale(scale, RoundingMode.UNNECESSARY), true)
                : new CelQuantity(value, false);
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

    private CelQuantity plus(CelQuantity other) {
        boolean areCompact = isCompact && other.isCompact;
        if (areCompact && (other.value.signum() == 0 || value.signum() == 0)) {
            return other.value.signum() == 0 ? this : other;
        }
        BigDecimal sum = value.add(other.value);
        return new CelQuantity(sum, areCompact && sum.unscaledValue().bitLength() < Long.SIZE);
    }

    private CelQuantity minus(CelQuantity other) {
        return plus(new CelQuantity(other.value.negate(), other.isCompact));
    }

    @Override
    public int compareTo(CelQuantity other) {
        return value.compareTo(other.value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CelQuantity amount && compareTo(amount) == 0;
    }

    @Override
    public int hashCode() {
        return Double.hashCode(value.doubleValue());
    }
}
