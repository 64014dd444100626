package dev.fieldwise.model.internal.types;

import dev.fieldwise.schema.model.Schema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An amount such as {@code 500m}, {@code 2Gi} or {@code 1e3}.
 *
 * @param value rounded away from zero to nine decimal places
 */
public record Quantity(BigDecimal value, Notation notation) {
    private static final Pattern FORM =
            Pattern.compile("([-+]?)(\\d*)(?:\\.(\\d*))?(?:([KMGTPE])i|[eE]([-+]?\\d{1,3})|([numkMGTPE]?))");
    private static final String BINARY_UNITS = " KMGTPE";
    private static final String DECIMAL_UNITS = "num kMGTPE";
    private static final BigDecimal LARGEST_BINARY = BigDecimal.valueOf(Long.MAX_VALUE);
    private static final int LONGEST = 100;

    static final String LIMITS = "of at most " + LONGEST + " characters and with an exponent of at most 3 digits";

    /** The family of suffixes that a quantity was written in, and is printed in again. */
    public enum Notation {
        BINARY,
        DECIMAL,
        EXPONENT
    }

    /**
     * Reads a quantity.
     *
     * @throws IllegalArgumentException if the text is none, or has over 100 characters or an exponent over 999
     */
    public static Quantity parse(String text) {
        return isEveryday(text) ? ofEveryday(text) : of(parts(text.strip()));
    }

    private static Quantity ofEveryday(String text) {
        int digits = leadingDigits(text);
        long thousandths = Integer.parseInt(text, 0, digits, 10) * everydayUnit(text, digits);
        return new Quantity(
                BigDecimal.valueOf(thousandths, 3).setScale(9, RoundingMode.UNNECESSARY),
                text.endsWith("i") ? Notation.BINARY : Notation.DECIMAL);
    }

    /** Whether both texts are quantities, and of one amount however they are spelt. */
    public static boolean sameAmount(String left, String right) {
        try {
            return parse(left).value().compareTo(parse(right).value()) == 0;
        } catch (IllegalArgumentException someOtherText) {
            return false;
        }
    }

    /** A CRD has no type for a quantity, so generators give it a pattern that lists the suffixes. */
    public static boolean isDescribedBy(Schema schema) {
        return schema.definitionName().endsWith(".Quantity")
                || String.valueOf(schema.resolved().constraints().pattern()).contains("[KMGTPE]i");
    }

    /** The spelling that the server stores. It leaves alone what looks canonical at a glance, such as {@code 1.500}. */
    public static String canonical(String text) {
        if (isEveryday(text)) {
            return text;
        }
        // The stored spelling can be the longer one, and is read again.
        return parts(stored(parts(text.strip()))).group();
    }

    /** Whether it is up to three digits and a usual suffix, as nearly all are. Such a one is canonical, and in whole thousandths. */
    public static boolean isEveryday(String text) {
        int digits = leadingDigits(text);
        return digits > 0 && text.charAt(0) != '0' && everydayUnit(text, digits) > 0;
    }

    /** In thousandths, or 0 if the suffix that starts there is no usual one. */
    private static long everydayUnit(String text, int start) {
        boolean isBinary = text.length() == start + 2 && text.endsWith("i");
        if (text.length() != start + 1 && !isBinary) {
            return text.length() == start ? 1000 : 0;
        }
        return switch (text.charAt(start)) {
            case 'm' -> isBinary ? 0 : 1;
            case 'M' -> isBinary ? 1000L << 20 : 1_000_000_000L;
            case 'G' -> isBinary ? 1000L << 30 : 1_000_000_000_000L;
            default -> 0;
        };
    }

    /** How many there are, up to three. */
    private static int leadingDigits(String text) {
        int digits = 0;
        while (digits < Math.min(3, text.length()) && text.charAt(digits) >= '0' && text.charAt(digits) <= '9') {
            digits++;
        }
        return digits;
    }

    /** Whether it is too long as written, or as it would be stored. */
    static boolean isPastLimits(String text) {
        Matcher parts = FORM.matcher(text.strip());
        return isTooLong(text) || (parts.matches() && isTooLong(stored(parts)));
    }

    private static String stored(Matcher parts) {
        return looksCanonical(parts) ? parts.group() : of(parts).toString();
    }

    private static boolean isTooLong(String text) {
        return text.length() > LONGEST || text.matches(".*[eE][-+]?\\d{4,}");
    }

    /** A number of things. */
    public static Quantity of(long count) {
        return new Quantity(BigDecimal.valueOf(count), Notation.DECIMAL);
    }

    /** The sum, in the notation of the first that is not zero. */
    public Quantity plus(Quantity other) {
        return new Quantity(value.add(other.value), value.signum() == 0 ? other.notation : notation);
    }

    public boolean exceeds(Quantity other) {
        return value.compareTo(other.value) > 0;
    }

    /** This amount, rounded up to whole thousandths. */
    public Quantity inWholeMillis() {
        return new Quantity(value.setScale(3, RoundingMode.UP), notation);
    }

    /** The shortest spelling with a whole number. */
    @Override
    public String toString() {
        if (value.signum() == 0) {
            return "0";
        }
        BigDecimal digits = value.stripTrailingZeros();
        if (notation == Notation.BINARY
                && digits.scale() <= 0
                && digits.abs().compareTo(BigDecimal.valueOf(1024)) >= 0) {
            BigInteger whole = digits.toBigInteger();
            int unit = whole.getLowestSetBit() / 10;
            return whole.shiftRight(10 * unit) + (unit == 0 ? "" : BINARY_UNITS.charAt(unit) + "i");
        }
        int exponent = Math.floorDiv(-digits.scale(), 3) * 3;
        String mantissa = digits.movePointLeft(exponent).toBigInteger().toString();
        int unit = exponent / 3 + DECIMAL_UNITS.indexOf(' ');
        if (exponent == 0 || (notation != Notation.EXPONENT && unit >= DECIMAL_UNITS.length())) {
            return mantissa; // past exa the server has no suffix, and drops it
        }
        return mantissa + (notation == Notation.EXPONENT ? "e" + exponent : DECIMAL_UNITS.charAt(unit));
    }

    private static Matcher parts(String text) {
        Matcher parts = FORM.matcher(text);
        if (text.isEmpty() || text.length() > LONGEST || !parts.matches()) {
            throw new IllegalArgumentException("not a quantity");
        }
        return parts;
    }

    private static Quantity of(Matcher parts) {
        BigDecimal number = new BigDecimal(parts.group(1) + "0" + parts.group(2) + "." + fraction(parts) + "0");
        if (parts.group(4) == null) {
            Notation notation = parts.group(5) != null ? Notation.EXPONENT : Notation.DECIMAL;
            return new Quantity(number.scaleByPowerOfTen(exponent(parts)).setScale(9, RoundingMode.UP), notation);
        }
        BigDecimal bytes = number.multiply(BigDecimal.valueOf(1024).pow(BINARY_UNITS.indexOf(parts.group(4))));
        return new Quantity(
                bytes.setScale(9, RoundingMode.UP).min(LARGEST_BINARY).max(LARGEST_BINARY.negate()), Notation.BINARY);
    }

    private static boolean looksCanonical(Matcher parts) {
        String whole = parts.group(2).replaceFirst("^0+", "");
        String digits = whole + fraction(parts);
        if (whole.isEmpty()) {
            return false;
        }
        if (parts.group(4) != null) {
            boolean small = whole.length() + 3 * BINARY_UNITS.indexOf(parts.group(4)) <= 14;
            return small && fraction(parts).isEmpty() && Long.parseLong(whole) % 8 != 0;
        }
        int scale = exponent(parts) - fraction(parts).length();
        return digits.length() <= 18 && scale >= -9 && scale % 3 == 0 && !digits.endsWith("000");
    }

    private static String fraction(Matcher parts) {
        return Objects.toString(parts.group(3), "");
    }

    private static int exponent(Matcher parts) {
        if (parts.group(5) != null) {
            return Integer.parseInt(parts.group(5));
        }
        return parts.group(6).isEmpty() ? 0 : 3 * (DECIMAL_UNITS.indexOf(parts.group(6)) - DECIMAL_UNITS.indexOf(' '));
    }
}
