package dev.fieldwise.server.internal.protobuf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.Base64;

/** The types that protobuf itself has. */
enum Scalar implements ProtobufType {
    STRING,
    BYTES,
    BOOL,
    INT32,
    INT64,
    DOUBLE;

    /** Up to here a double holds every integer. */
    private static final double EXACT = 0x1p53;

    @Override
    public int wireType() {
        return switch (this) {
            case STRING, BYTES -> WireField.DELIMITED;
            case BOOL, INT32, INT64 -> WireField.VARINT;
            case DOUBLE -> WireField.FIXED_64;
        };
    }

    JsonNode read(WireField field) {
        return switch (this) {
            case STRING -> TextNode.valueOf(field.text());
            case BYTES -> TextNode.valueOf(Base64.getEncoder().encodeToString(field.bytes()));
            case BOOL -> BooleanNode.valueOf(field.value() != 0);
            case INT32 -> IntNode.valueOf((int) field.value());
            case INT64 -> JsonValues.integer(field.value());
            case DOUBLE -> number(Double.longBitsToDouble(field.value()));
        };
    }

    JsonNode zero() {
        return read(WireField.message(new byte[0], 0));
    }

    @Override
    public WireWriter write(int number, JsonNode value, WireWriter out) {
        return switch (this) {
            case STRING -> out.text(number, value.asText(""));
            case BYTES -> out.bytes(number, Base64.getDecoder().decode(value.asText("")));
            case BOOL, INT32, INT64 -> out.varint(number, value.asLong());
            case DOUBLE -> out.fixed64(number, value.asDouble());
        };
    }

    private static JsonNode number(double value) {
        return value == Math.rint(value) && Math.abs(value) <= EXACT
                ? JsonValues.integer((long) value)
                : DoubleNode.valueOf(value);
    }
}
