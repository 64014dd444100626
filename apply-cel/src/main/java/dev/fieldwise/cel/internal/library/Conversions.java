package dev.fieldwise.cel.internal.library;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.fieldwise.cel.internal.library.Type.BOOL;
import static dev.fieldwise.cel.internal.library.Type.BYTES;
import static dev.fieldwise.cel.internal.library.Type.DOUBLE;
import static dev.fieldwise.cel.internal.library.Type.DURATION;
import static dev.fieldwise.cel.internal.library.Type.INT;
import static dev.fieldwise.cel.internal.library.Type.STRING;
import static dev.fieldwise.cel.internal.library.Type.TIMESTAMP;
import static dev.fieldwise.cel.internal.library.Type.UINT;

import com.google.common.primitives.UnsignedLong;
import dev.cel.common.values.CelByteString;
import dev.cel.runtime.CelStandardFunctions.StandardFunction;
import dev.fieldwise.merge.internal.Doubles;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;

/** The standard conversions, which read and write numbers as Go does. */
final class Conversions {
    private static final Pattern INTEGER = Pattern.compile("[-+]?\\d++");
    private static final Pattern UNSIGNED = Pattern.compile("\\d++");
    private static final Pattern FINITE =
            Pattern.compile("(?i)[-+]?(?:[\\d.]++(?:e[-+]?\\d++)?|0x[\\da-f.]++p[-+]?\\d++)");
    private static final Pattern INFINITE = Pattern.compile("(?i)[-+]?inf(?:inity)?");
    private static final Pattern DIGIT_SEPARATOR = Pattern.compile("(?<=\\d)_(?=\\d)");

    private Conversions() {}

    static void addTo(Functions library) {
        library.replace(StandardFunction.INT, "int")
                .on(INT, value -> value)
                .on(UINT, value -> value.bigIntegerValue().longValueExact())
                .on(DOUBLE, Conversions::toInt)
                .on(STRING, text -> Long.parseLong(matching(INTEGER, text)))
                .on(TIMESTAMP, Instant::getEpochSecond);
        library.global("int", INT).on(DURATION, Duration::toNanos);
        library.replace(StandardFunction.UINT, "uint")
                .on(UINT, value -> value)
                .on(INT, value -> UnsignedLong.valueOf(value))
                .on(DOUBLE, Conversions::toUint)
                .on(STRING, text -> UnsignedLong.valueOf(matching(UNSIGNED, text)));
        library.replace(StandardFunction.DOUBLE, "double")
                .on(DOUBLE, value -> value)
                .on(INT, Long::doubleValue)
                .on(UINT, UnsignedLong::doubleValue)
                .on(STRING, Conversions::parseDouble);
        library.replace(StandardFunction.BOOL, "bool").on(BOOL, value -> value).on(STRING, Conversions::parseBool);
        library.replace(StandardFunction.BYTES, "bytes")
                .on(BYTES, value -> value)
                .on(STRING, text -> CelByteString.copyFromUtf8(Meter.scanned(text)));
        Overloads string = library.replace(StandardFunction.STRING, "string");
        for (Type<?> type : List.of(STRING, INT, UINT, DOUBLE, BOOL, BYTES, DURATION, TIMESTAMP)) {
            string.on(type, Conversions::print);
        }
    }

    /** What {@code string} gives for a value of a standard type. */
    static String print(Object value) {
        if (value instanceof String
                || value instanceof Long
                || value instanceof UnsignedLong
                || value instanceof Boolean) {
            return value.toString();
        }
        if (value instanceof Double number) {
            return printDouble(number);
        }
        if (value instanceof Duration duration) {
            return Times.print(duration);
        }
        if (value instanceof Instant time) {
            return Times.print(time);
        }
        if (value instanceof CelByteString bytes) {
            Meter.chargeText(bytes.size());
            checkArgument(bytes.isValidUtf8());
            return bytes.toStringUtf8();
        }
        throw new IllegalArgumentException("the value has no text");
    }

    private static String printDouble(double value) {
        if (Double.isNaN(value)) {
            return "NaN";
        }
        if (Double.isInfinite(value)) {
            return value > 0 ? "+Inf" : "-Inf";
        }
        return (Math.copySign(1, value) < 0 ? "-" : "") + Doubles.print(Math.abs(value), 1e-4, 1e6, 2);
    }

    private static long toInt(double value) {
        checkArgument(Math.abs(value) < 0x1p63);
        return (long) value;
    }

    private static UnsignedLong toUint(double value) {
        checkArgument(value >= 0 && value < 0x1p64);
        return UnsignedLong.valueOf(new BigDecimal(value).toBigInteger());
    }

    private static double parseDouble(String text) {
        if (text.equalsIgnoreCase("nan")) {
            return Double.NaN;
        }
        if (INFINITE.matcher(text).matches()) {
            return text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        double value = Double.parseDouble(
                matching(FINITE, DIGIT_SEPARATOR.matcher(text).replaceAll("")));
        checkArgument(Double.isFinite(value));
        return value;
    }

    private static boolean parseBool(String text) {
        return switch (text) {
            case "1", "t", "T", "true", "True", "TRUE" -> true;
            case "0", "f", "F", "false", "False", "FALSE" -> false;
            default -> throw new IllegalArgumentException("not a bool");
        };
    }

    /** The JDK's parsers take more than Go's, such as digits of other scripts. */
    private static String matching(Pattern form, String text) {
        Meter.work(text.length());
        checkArgument(form.matcher(text).matches());
        return text;
    }
}
