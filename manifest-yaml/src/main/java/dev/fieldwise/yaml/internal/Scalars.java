package dev.fieldwise.yaml.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Base64;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What kubectl makes of a YAML scalar. Its rules are neither YAML 1.1 nor 1.2, so no library has them. */
public final class Scalars {
    private static final Pattern INTEGER =
            Pattern.compile("([-+]?)(?:0[xX](\\p{XDigit}+)|0[oO]?([0-7]+)|0[bB]([01]+)|(0|[1-9][0-9]*))|0b([-+][01]+)");
    private static final int[] RADIX_OF_GROUP = {0, 0, 16, 8, 2, 10, 2};
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?(?:\\.[0-9]+|[0-9]+(?:\\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?");
    private static final Pattern STRAY_UNDERSCORE = Pattern.compile("(?<![0-9])_|_(?![0-9])");
    private static final Pattern OCTAL_OR_HEX = Pattern.compile("0o[0-7]+|0x\\p{XDigit}+");
    private static final Pattern LEADING_ZEROS = Pattern.compile("^([-+]?)0+(?=[0-9])");
    private static final int LONGEST_INTEGER = 128;

    private Scalars() {}

    /** The value of an unquoted scalar. It may be a double that JSON cannot hold. */
    public static JsonNode resolve(String text) {
        return switch (text) {
            case "", "~", "null", "Null", "NULL" -> NullNode.getInstance();
            case "y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON" -> BooleanNode.TRUE;
            case "n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF" -> BooleanNode.FALSE;
            case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF" -> DoubleNode.valueOf(Double.POSITIVE_INFINITY);
            case "-.inf", "-.Inf", "-.INF" -> DoubleNode.valueOf(Double.NEGATIVE_INFINITY);
            case ".nan", ".NaN", ".NAN" -> DoubleNode.valueOf(Double.NaN);
            default -> number(text).orElseGet(() -> TextNode.valueOf(text));
        };
    }

    /** The same by the core schema of YAML 1.2, where {@code on}, {@code no} and {@code 1_000} are strings, and {@code 010} is ten. */
    public static JsonNode resolveAsYaml12(String text) {
        JsonNode value = resolve(text);
        if (value.isBoolean()) {
            return text.equalsIgnoreCase(value.asText()) ? value : TextNode.valueOf(text);
        }
        if (!value.isNumber()
                || !Double.isFinite(value.doubleValue())
                || OCTAL_OR_HEX.matcher(text).matches()) {
            return value;
        }
        return DECIMAL.matcher(text).matches()
                ? resolve(LEADING_ZEROS.matcher(text).replaceFirst("$1"))
                : TextNode.valueOf(text);
    }

    /**
     * The value of a scalar with an explicit tag. One that kubectl does not know leaves it a string.
     *
     * @throws IllegalArgumentException if the text is not of the tag's type
     */
    public static JsonNode resolve(String text, String tag) {
        JsonNode plain = resolve(text);
        return switch (tag.replace("tag:yaml.org,2002:", "!!")) {
            case "!!null" -> require(plain, plain.isNull());
            case "!!bool" -> require(plain, plain.isBoolean());
            case "!!int" -> require(plain, plain.isIntegralNumber());
            case "!!float" ->
                DoubleNode.valueOf(require(plain, plain.isNumber()).doubleValue());
            case "!!binary" -> TextNode.valueOf(new String(Base64.getDecoder().decode(text.replace("\n", "")), UTF_8));
            default -> TextNode.valueOf(text);
        };
    }

    /** kubectl goes on to print a value as JSON and read that, which turns a whole double into an integer. */
    public static JsonNode throughJson(JsonNode scalar) {
        double value = scalar.doubleValue();
        if (!scalar.isDouble() || value != Math.rint(value) || Math.abs(value) >= 0x1p63) {
            return scalar;
        }
        return integer(new BigDecimal(NumberOutput.toString(value, true)).longValue());
    }

    /** A number, a boolean or null, spelt so that JSON and every YAML reader take it for that. */
    public static String print(JsonNode scalar) {
        return scalar.isFloatingPointNumber()
                ? NumberOutput.toString(scalar.doubleValue(), true)
                        .replaceFirst("E(?=\\d)", "e+")
                        .replace('E', 'e')
                : scalar.asText();
    }

    /** The name that a scalar gives as a map's key. A fraction keeps only a float's precision there. */
    public static String asKey(JsonNode scalar) {
        if (!scalar.isDouble()) {
            return scalar.asText();
        }
        float value = scalar.floatValue();
        if (!Float.isFinite(value)) {
            return Float.isNaN(value) ? ".nan" : value > 0 ? ".inf" : "-.inf";
        }
        if (Float.compare(value, -0f) == 0) {
            return "-0";
        }
        BigDecimal digits = new BigDecimal(NumberOutput.toString(value, true)).stripTrailingZeros();
        int exponent = digits.precision() - digits.scale() - 1;
        return exponent >= -4 && exponent < 6
                ? digits.toPlainString()
                : digits.movePointLeft(exponent).stripTrailingZeros().toPlainString()
                        + String.format(Locale.ROOT, "e%+03d", exponent);
    }

    private static Optional<JsonNode> number(String text) {
        char first = text.charAt(0);
        if ("+-.0123456789".indexOf(first) < 0
                || (first == '.' && STRAY_UNDERSCORE.matcher(text).find())) {
            return Optional.empty();
        }
        String digits = text.replace("_", "");
        Matcher integer = INTEGER.matcher(digits);
        if (digits.length() <= LONGEST_INTEGER && integer.matches()) {
            int group = 2;
            while (integer.group(group) == null) {
                group++;
            }
            BigInteger value = new BigInteger(
                    Objects.toString(integer.group(1), "") + integer.group(group), RADIX_OF_GROUP[group]);
            if (value.bitLength() < Long.SIZE) {
                return Optional.of(integer(value.longValue()));
            }
            if (value.bitLength() == Long.SIZE && Character.isDigit(first)) {
                return Optional.of(DoubleNode.valueOf(value.doubleValue()));
            }
        }
        double value = DECIMAL.matcher(digits).matches() ? Double.parseDouble(digits) : Double.NaN;
        return Double.isFinite(value) ? Optional.of(DoubleNode.valueOf(value)) : Optional.empty();
    }

    private static JsonNode integer(long value) {
        return value == (int) value ? IntNode.valueOf((int) value) : LongNode.valueOf(value);
    }

    private static JsonNode require(JsonNode value, boolean ofTheType) {
        if (!ofTheType) {
            throw new IllegalArgumentException("not of the tag's type");
        }
        return value;
    }
}
