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

    private JsonText() {}

    /**
     * The one value in the text.
     *
     * @throws IllegalArgumentException if it is not JSON; the message does not quote the text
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
            JsonNode value = read(parser, parser.nextToken());
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "text after the value");
            }
            return value;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw new IllegalArgumentException(
                    at == null ? "JSON that is too large or too deep" : "not valid JSON at column " + at.getColumnNr());
        } catch (IOException e) {
            throw new IllegalArgumentException("not valid JSON: the encoding is broken");
        }
    }

    private static JsonNode read(JsonParser parser, @Nullable JsonToken token) throws IOException {
        if (token == null) {
            throw new JsonParseException(parser, "no value");
        }
        return switch (token) {
            case START_OBJECT -> {
                ObjectNode map = JsonNodeFactory.instance.objectNode();
                for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                    map.set(name, read(parser, parser.nextToken()));
                }
                yield map;
            }
            case START_ARRAY -> {
                ArrayNode list = JsonNodeFactory.instance.arrayNode();
                for (JsonToken next = parser.nextToken(); next != JsonToken.END_ARRAY; next = parser.nextToken()) {
                    list.add(read(parser, next));
                }
                yield list;
            }
            case VALUE_STRING -> TextNode.valueOf(parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(parser);
            case VALUE_TRUE, VALUE_FALSE -> BooleanNode.valueOf(parser.getBooleanValue());
            default -> NullNode.getInstance();
        };
    }

    private static JsonNode number(JsonParser parser) throws IOException {
        JsonParser.NumberType type = parser.getNumberType();
        if (type == JsonParser.NumberType.INT || type == JsonParser.NumberType.LONG) {
            return JsonValues.integer(parser.getLongValue());
        }
        if (Double.isInfinite(parser.getDoubleValue())) {
            throw new JsonParseException(parser, "number out of range");
        }
        return DoubleNode.valueOf(parser.getDoubleValue());
    }

    private interface Source {
        JsonParser open() throws IOException;
    }
}
