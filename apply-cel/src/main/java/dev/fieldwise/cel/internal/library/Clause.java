package dev.fieldwise.cel.internal.library;

import static com.google.common.base.Strings.padStart;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.UnsignedLong;
import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import dev.cel.common.values.CelByteString;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** One clause of a {@link Template}, such as {@code %.2f}. The server prints doubles for an American reader. */
record Clause(char verb, int precision) {
    private static final Set<CelKind> PRINTABLE = EnumSet.of(
            CelKind.INT,
            CelKind.UINT,
            CelKind.DOUBLE,
            CelKind.BOOL,
            CelKind.STRING,
            CelKind.BYTES,
            CelKind.DURATION,
            CelKind.TIMESTAMP,
            CelKind.LIST,
            CelKind.MAP,
            CelKind.TYPE,
            CelKind.NULL_TYPE);
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");
    private static final MathContext SCIENTIFIC = new MathContext(7, RoundingMode.HALF_EVEN);
    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

    boolean takes(CelType type) {
        CelKind kind = type.kind();
        boolean isInteger = kind == CelKind.INT || kind == CelKind.UINT;
        return kind == CelKind.DYN
                || switch (verb) {
                    case 's' -> PRINTABLE.contains(kind);
                    case 'f', 'e' -> kind == CelKind.DOUBLE || kind == CelKind.STRING;
                    case 'b' -> isInteger || kind == CelKind.BOOL;
                    case 'x', 'X' -> isInteger || kind == CelKind.STRING || kind == CelKind.BYTES;
                    default -> isInteger;
                };
    }

    String print(Object value) {
        return switch (verb) {
            case 's' -> Printer.print(value);
            case 'f' -> signed(value, this::fixed);
            case 'e' -> padStart(signed(value, Clause::scientific), precision, ' ');
            case 'b' -> value instanceof Boolean flag ? (flag ? "1" : "0") : integer(value, 2);
            case 'o' -> integer(value, 8);
            case 'x' -> hex(value);
            case 'X' -> hex(value).toUpperCase(Locale.ROOT);
            default -> integer(value, 10);
        };
    }

    private static String integer(Object value, int radix) {
        return value instanceof UnsignedLong unsigned ? unsigned.toString(radix) : Long.toString((Long) value, radix);
    }

    private static String hex(Object value) {
        if (value instanceof String text) {
            return HexFormat.of().formatHex(text.getBytes(UTF_8));
        }
        return value instanceof CelByteString bytes
                ? HexFormat.of().formatHex(bytes.toByteArray())
                : integer(value, 16);
    }

    private static String signed(Object value, Function<BigDecimal, String> magnitude) {
        double number =
                value instanceof String text && NOT_FINITE.contains(text) ? Double.parseDouble(text) : (Double) value;
        if (Double.isNaN(number)) {
            return "NaN";
        }
        return (number < 0 ? "-" : "")
                + (Double.isInfinite(number) ? "∞" : magnitude.apply(new BigDecimal(Math.abs(number))));
    }

    private String fixed(BigDecimal number) {
        return String.format(Locale.US, "%,." + precision + "f", number.setScale(precision, RoundingMode.HALF_EVEN));
    }

    /** The server takes the precision of {@code %e} for a width. */
    private static String scientific(BigDecimal number) {
        BigDecimal rounded = number.round(SCIENTIFIC);
        int exponent = rounded.precision() - rounded.scale() - 1;
        StringBuilder text = new StringBuilder(String.format(Locale.US, "%.6f×10", rounded.movePointLeft(exponent)));
        text.append(exponent < 0 ? "⁻" : "");
        String.format(Locale.US, "%02d", Math.abs(exponent))
                .chars()
                .forEach(digit -> text.append(SUPERSCRIPTS.charAt(digit - '0')));
        return text.toString();
    }
}
