package dev.fieldwise.model.internal.types;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Place;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** The types whose insides the server does not describe. */
public enum ScalarType implements StoredType {
    STRING("a string", TextNode.valueOf("")),
    BYTES("a string in base64", TextNode.valueOf("")),
    BOOLEAN("a boolean", BooleanNode.FALSE),
    INT32("an integer of 32 bits", IntNode.valueOf(0)),
    INT64("an integer of 64 bits", IntNode.valueOf(0)),
    NUMBER("a number", IntNode.valueOf(0)),
    INT_OR_STRING("an integer or a string", IntNode.valueOf(0)),
    QUANTITY("a quantity such as 500m or 2Gi", TextNode.valueOf("0")),
    TIME("a time such as 2025-01-31T12:00:00Z", NullNode.getInstance()),
    MICRO_TIME("a time such as 2025-01-31T12:00:00.000000Z", NullNode.getInstance()),
    /** Any JSON, kept as it is. */
    RAW("a value", NullNode.getInstance());

    private static final String ZERO_TIME = "0001-01-01T00:00:00";

    private final String expectation;

    @SuppressWarnings("ImmutableEnumChecker") // scalar nodes are immutable
    private final JsonNode zero;

    ScalarType(String expectation, JsonNode zero) {
        this.expectation = expectation;
        this.zero = zero;
    }

    @Override
    public JsonNode zero() {
        return zero;
    }

    @Override
    public JsonNode clean(JsonNode value, Place place, Visitor visitor) {
        if (value.isNull()) {
            return zero;
        }
        try {
            JsonNode canonical = canonical(value);
            if (canonical != null) {
                return canonical;
            }
            place.reportExpected(expectation, value);
        } catch (IllegalArgumentException malformed) {
            place.report("expected " + expectation
                    + (this == QUANTITY && Quantity.isPastLimits(value.asText()) ? ", " + Quantity.LIMITS : ""));
        }
        return zero;
    }

    @Override
    public boolean isSame(JsonNode left, JsonNode right) {
        return StoredType.super.isSame(left, right)
                || (this == QUANTITY && Quantity.sameAmount(left.asText(""), right.asText("")));
    }

    private @Nullable JsonNode canonical(JsonNode value) {
        String text = value.textValue();
        return switch (this) {
            case STRING -> text != null ? value : null;
            case BYTES -> text != null ? base64(text) : null;
            case BOOLEAN -> value.isBoolean() ? value : null;
            case INT32 -> integer(value, value.canConvertToInt());
            case INT64 -> integer(value, value.canConvertToLong());
            case NUMBER -> value.isNumber() ? value : null;
            case INT_OR_STRING -> text != null ? value : INT32.canonical(value);
            case QUANTITY -> text != null && Quantity.isEveryday(text) ? value : quantity(value);
            case TIME -> text != null ? time(Timestamps.canonical(text)) : null;
            case MICRO_TIME -> text != null ? microTime(text) : null;
            case RAW -> value;
        };
    }

    private static @Nullable JsonNode integer(JsonNode value, boolean inRange) {
        if (value.isNumber() && !(inRange && value.canConvertToExactIntegral())) {
            throw new IllegalArgumentException("not an integer of this size");
        }
        return value.isNumber() ? JsonValues.integer(value.longValue()) : null;
    }

    private static @Nullable JsonNode quantity(JsonNode value) {
        if (!value.isTextual() && !value.isNumber()) {
            return null;
        }
        return TextNode.valueOf(
                Quantity.canonical(value.isTextual() ? value.textValue() : CompactJson.KUBERNETES.print(value)));
    }

    private static JsonNode base64(String text) {
        String digits = text.replace("\n", "").replace("\r", "");
        if (digits.length() % 4 != 0) {
            throw new IllegalArgumentException("padding is missing");
        }
        return TextNode.valueOf(
                Base64.getEncoder().encodeToString(Base64.getDecoder().decode(digits)));
    }

    private static JsonNode microTime(String text) {
        String seconds = Timestamps.canonical(text);
        if (!text.matches(".{19}\\.\\d{6}\\D.*")) {
            throw new IllegalArgumentException("six digits must follow the seconds");
        }
        return time(seconds.substring(0, ZERO_TIME.length())
                + text.substring(ZERO_TIME.length(), ZERO_TIME.length() + 7) + "Z");
    }

    private static JsonNode time(String text) {
        return text.startsWith(ZERO_TIME) ? NullNode.getInstance() : TextNode.valueOf(text);
    }
}
