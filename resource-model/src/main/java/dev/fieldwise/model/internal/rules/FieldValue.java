package dev.fieldwise.model.internal.rules;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.types.Quantity;
import dev.fieldwise.model.internal.types.RecordType;
import dev.fieldwise.model.internal.types.ScalarType;
import dev.fieldwise.model.internal.types.StoredType;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** What a {@link Field} holds. What is not set reads as the zero of its type, as it does on the server. */
public abstract sealed class FieldValue permits FieldNavigation {
    private final JsonNode json;
    private final StoredType type;

    FieldValue(JsonNode json, StoredType type) {
        this.json = json;
        this.type = type;
    }

    public final JsonNode json() {
        return json;
    }

    public final StoredType type() {
        return type;
    }

    /** Whether it is there and not null. Decoding has dropped the zeros that the server cannot tell from unset. */
    public final boolean isSet() {
        return !json.isMissingNode() && !json.isNull();
    }

    /** Whether it is unset, the empty string, zero, false, or a list or map with nothing in it. A record never is. */
    public final boolean isEmpty() {
        if (json.isContainerNode()) {
            return json.isEmpty() && !(type instanceof RecordType || type == ScalarType.RAW);
        }
        return json.isTextual() ? json.textValue().isEmpty() : json.asLong() == 0;
    }

    public final String text() {
        return json.isTextual() ? json.textValue() : "";
    }

    /** The strings in a list. */
    public final List<String> texts() {
        return Members.texts(json);
    }

    /** The text that each item of a list has in this field. */
    public final List<String> textsOf(String field) {
        return Members.textsOf(json, field);
    }

    public final boolean is(String text) {
        return text().equals(text);
    }

    public final boolean is(String... texts) {
        return Arrays.asList(texts).contains(text());
    }

    public final boolean isTrue() {
        return json.booleanValue();
    }

    /** Whether it is set to false, which is not the same as unset. */
    public final boolean isFalse() {
        return json.isBoolean() && !json.booleanValue();
    }

    /** Whether a value that may be an integer or a string is a string. */
    public final boolean isText() {
        return json.isTextual();
    }

    public final long number() {
        return json.longValue();
    }

    /** A number, or the amount of a quantity. */
    public final BigDecimal amount() {
        return isQuantity() ? Quantity.parse(text()).value() : json.decimalValue();
    }

    final boolean isQuantity() {
        return type == ScalarType.QUANTITY && json.isTextual();
    }

    /** The bytes that a string in base64 stands for. */
    public final byte[] bytes() {
        return Base64.getDecoder().decode(text());
    }

    /** The number of items or entries. */
    public final int size() {
        return json.size();
    }
}
