package dev.fieldwise.server.internal.openapi;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import dev.fieldwise.merge.internal.CompactJson;
import com.fasterxml.jackson.databind.node.DoubleNode;
import java.util.function.Function;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Set;
import com.fasterxml.jackson.databind.node.TextNode;
import static java.nio.charset.StandardCharsets.UTF_8;

/** What {@link Swagger} writes, as the {@code openapi.v2.Document} message that Kubernetes' Go clients ask for. */
public final class SwaggerProtobuf {
    /** The keywords of a schema that are scalars or lists of texts, in the order of their field numbers from 1. */
    private static final List<String> KEYWORDS = List.of(
            "$ref", "format", "title", "description", "default", "multipleOf", "maximum", "exclusiveMaximum", "minimum",
            "exclusiveMinimum", "maxLength", "minLength", "pattern", "maxItems", "minItems", "uniqueItems", "maxProperties",
            "minProperties", "required");

    private static final Set<String> REAL_NUMBERS = Set.of("multipleOf", "maximum", "minimum");
    private static final List<String> METHODS = List.of("get", "put", "post", "delete", "options", "head", "patch");

    private SwaggerProtobuf() {}

    public static byte[] encode(JsonNode swagger) {
        JsonNode info = swagger.path("info");
        return new Message()
                .value(1, swagger.path("swagger"))
                .message(2, new Message().value(1, info.path("title")).value(2, info.path("version")))
                .message(8, new Message().named(2, swagger.path("paths"), SwaggerProtobuf::pathItem))
                .message(9, new Message().named(1, swagger.path("definitions"), SwaggerProtobuf::schema))
                .bytes
                .toByteArray();
    }

    private static Message pathItem(JsonNode item) {
        Message message = new Message();
        METHODS.stream().filter(item::has).forEach(method -> message.message(2 + METHODS.indexOf(method), operation(item.path(method))));
        item.path("parameters").forEach(parameter -> message.message(9, parameter(parameter).in(1)));
        return message;
    }

    private static Message operation(JsonNode operation) {
        Message message = new Message()
                .value(5, operation.path("operationId"))
                .value(6, operation.path("produces"))
                .value(7, operation.path("consumes"));
        operation.path("parameters").forEach(parameter -> message.message(8, parameter(parameter).in(1)));
        return message.message(9, new Message().named(1, operation.path("responses"), SwaggerProtobuf::response)).extensions(13, operation);
    }

    private static Message response(JsonNode response) {
        Message message = new Message().value(1, response.path("description"));
        return (response.has("schema") ? message.message(2, schema(response.path("schema")).in(1)) : message).in(1);
    }

    private static Message parameter(JsonNode parameter) {
        JsonNode in = parameter.path("in");
        if (in.asText().equals("body")) {
            return new Message()
                    .value(2, parameter.path("name"))
                    .value(3, in)
                    .value(4, parameter.path("required"))
                    .message(5, schema(parameter.path("schema")))
                    .in(1);
        }
        boolean isInPath = in.asText().equals("path");
        return new Message()
                .value(1, parameter.path("required"))
                .value(2, in)
                .value(4, parameter.path("name"))
                .value(isInPath ? 5 : 6, parameter.path("type"))
                .in(isInPath ? 4 : 3)
                .in(2);
    }

    private static Message schema(JsonNode schema) {
        Message message = new Message();
        for (int index = 0; index < KEYWORDS.size(); index++) {
            JsonNode value = schema.path(KEYWORDS.get(index));
            boolean isReal = value.isNumber() && REAL_NUMBERS.contains(KEYWORDS.get(index));
            message.value(index + 1, isReal ? DoubleNode.valueOf(value.doubleValue()) : value);
        }
        schema.path("enum").forEach(value -> message.message(20, any(value)));
        JsonNode others = schema.path("additionalProperties");
        if (!others.isMissingNode()) {
            message.message(21, others.isObject() ? schema(others).in(1) : new Message().value(2, others));
        }
        if (schema.has("type")) {
            message.message(22, new Message().value(1, schema.path("type")));
        }
        if (schema.has("items")) {
            message.message(23, schema(schema.path("items")).in(1));
        }
        if (schema.has("properties")) {
            message.message(25, new Message().named(1, schema.path("properties"), SwaggerProtobuf::schema));
        }
        return message.extensions(31, schema);
    }

    /** A free value travels as YAML, which JSON is too. */
    private static Message any(JsonNode value) {
        return new Message().value(2, TextNode.valueOf(CompactJson.KUBERNETES.print(value)));
    }

    private static final class Message {
        private static final int VARINT = 0;
        private static final int FIXED_64 = 1;
        private static final int DELIMITED = 2;

        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        /** A list is a repeated field, and a missing value writes nothing. */
        Message value(int field, JsonNode value) {
            if (value.isTextual()) {
                delimited(field, value.asText().getBytes(UTF_8));
            } else if (value.isDouble()) {
                varint((long) field << 3 | FIXED_64);
                bytes.writeBytes(ByteBuffer.allocate(Double.BYTES).order(ByteOrder.LITTLE_ENDIAN).putDouble(value.doubleValue()).array());
            } else if (value.isNumber() || value.isBoolean()) {
                varint((long) field << 3 | VARINT);
                varint(value.asLong());
            } else {
                value.forEach(item -> value(field, item));
            }
            return this;
        }

        Message message(int field, Message message) {
            delimited(field, message.bytes.toByteArray());
            return this;
        }

        /** A map is a repeated pair of a name and a message. */
        Message named(int field, JsonNode map, Function<JsonNode, Message> encoder) {
            map.forEachEntry((name, value) -> message(field, new Message().value(1, TextNode.valueOf(name)).message(2, encoder.apply(value))));
            return this;
        }

        Message extensions(int field, JsonNode owner) {
            ObjectNode extensions = JsonNodeFactory.instance.objectNode();
            owner.propertyStream().filter(member -> member.getKey().startsWith("x-")).forEach(member -> extensions.set(member.getKey(), member.getValue()));
            return named(field, extensions, SwaggerProtobuf::any);
        }

        /** A message whose only field is this one. */
        Message in(int field) {
            return new Message().message(field, this);
        }

        private void delimited(int field, byte[] content) {
            varint((long) field << 3 | DELIMITED);
            varint(content.length);
            bytes.writeBytes(content);
        }

        private void varint(long number) {
            long rest = number;
            for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
                bytes.write((int) (rest & 0x7F) | 0x80);
            }
            bytes.write((int) rest);
        }
    }
}
