package dev.fieldwise.merge.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Parses JSON without an {@code ObjectMapper}, whose construction would dominate a short command. */
public final class JsonText {
    private static final JsonFactory PARSERS = new JsonFactory();

    private final JsonParser parser;
    private int values;

    private JsonText(JsonParser parser) {
        this.parser = parser;
    }

    /**
     * The one value in the text.
     *
     * @throws IllegalArgumentException if it is not JSON, or is past the {@link Limits}; the message does not quote the text
     */
    public static JsonNode parse(String text) {
        return parse(() -> PARSERS.createParser(text));
    }

    /** The same for encoded text. */
    public static JsonNode parse(byte[] text) {
        return parse(() -> PARSERS.createParser(text));
    }

    private static JsonNode parse(Source source) {
        try (JsonParser parser = source.open()) {
            JsonNode value = new JsonText(parser).read(parser.nextToken(), 0);
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "text after the value");
            }
            return value;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw new IllegalArgumentException(
                    at == null
                            ? "a number has more than 1000 digits, a name more than 50000 characters, or a string more than 20000000"
                            : "not valid JSON at column " + at.getColumnNr());
        } catch (IOException e) {
            throw new IllegalArgumentException("not valid JSON: the encoding is broken");
        }
    }

    private JsonNode read(@Nullable JsonToken token, int depth) throws IOException {
        Limits.checkDepth(depth);
        if (++values > Limits.VALUES_IN_A_TEXT) {
            throw new IllegalArgumentException("there are more than " + Limits.VALUES_IN_A_TEXT + " values");
        }
        if (token == null) {
            throw new JsonParseException(parser, "no value");
        }
        return switch (token) {
            case START_OBJECT -> {
                ObjectNode map = JsonNodeFactory.instance.objectNode();
                for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                    map.set(name, read(parser.nextToken(), depth + 1));
                }
                yield map;
            }
            case START_ARRAY -> {
                ArrayNode list = JsonNodeFactory.instance.arrayNode();
                for (JsonToken next = parser.nextToken(); next != JsonToken.END_ARRAY; next = parser.nextToken()) {
                    list.add(read(next, depth + 1));
                }
                yield list;
            }
            case VALUE_STRING -> TextNode.valueOf(parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
            case VALUE_TRUE, VALUE_FALSE -> BooleanNode.valueOf(parser.getBooleanValue());
            default -> NullNode.getInstance();
        };
    }

    private JsonNode number() throws IOException {
        JsonParser.NumberType type = parser.getNumberType();
        if (type == JsonParser.NumberType.INT || type == JsonParser.NumberType.LONG) {
            return JsonValues.integer(parser.getLongValue());
        }
        if (Double.isInfinite(parser.getDoubleValue())) {
            throw new IllegalArgumentException("a number is out of range");
        }
        return DoubleNode.valueOf(parser.getDoubleValue());
    }

    private interface Source {
        JsonParser open() throws IOException;
    }
}
