package dev.fieldwise.server.internal.protobuf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The server's Swagger 2 document, as the {@code openapi.v2.Document} message that Kubernetes' Go clients ask for. */
public final class SwaggerProtobuf {
    /** The keywords of a schema that are scalars or lists of texts, in the order of their field numbers from 1. */
    private static final List<String> KEYWORDS = List.of(
            "$ref",
            "format",
            "title",
            "description",
            "default",
            "multipleOf",
            "maximum",
            "exclusiveMaximum",
            "minimum",
            "exclusiveMinimum",
            "maxLength",
            "minLength",
            "pattern",
            "maxItems",
            "minItems",
            "uniqueItems",
            "maxProperties",
            "minProperties",
            "required");

    private static final Set<String> REAL_NUMBERS = Set.of("multipleOf", "maximum", "minimum");
    private static final List<String> METHODS = List.of("get", "put", "post", "delete", "options", "head", "patch");

    private SwaggerProtobuf() {}

    public static byte[] encode(JsonNode swagger) {
        JsonNode info = swagger.path("info");
        return new Fields()
                .value(1, swagger.path("swagger"))
                .message(2, new Fields().value(1, info.path("title")).value(2, info.path("version")))
                .message(8, new Fields().named(2, swagger.path("paths"), SwaggerProtobuf::pathItem))
                .message(9, new Fields().named(1, swagger.path("definitions"), SwaggerProtobuf::schema))
                .wire
                .toByteArray();
    }

    private static Fields pathItem(JsonNode item) {
        Fields message = new Fields();
        METHODS.stream()
                .filter(item::has)
                .forEach(method -> message.message(2 + METHODS.indexOf(method), operation(item.path(method))));
        item.path("parameters")
                .forEach(parameter -> message.message(9, parameter(parameter).in(1)));
        return message;
    }

    private static Fields operation(JsonNode operation) {
        Fields message = new Fields()
                .value(5, operation.path("operationId"))
                .value(6, operation.path("produces"))
                .value(7, operation.path("consumes"));
        operation
                .path("parameters")
                .forEach(parameter -> message.message(8, parameter(parameter).in(1)));
        return message.message(9, new Fields().named(1, operation.path("responses"), SwaggerProtobuf::response))
                .extensions(13, operation);
    }

    private static Fields response(JsonNode response) {
        Fields message = new Fields().value(1, response.path("description"));
        return (response.has("schema")
                        ? message.message(2, schema(response.path("schema")).in(1))
                        : message)
                .in(1);
    }

    private static Fields parameter(JsonNode parameter) {
        JsonNode in = parameter.path("in");
        if (in.asText().equals("body")) {
            return new Fields()
                    .value(2, parameter.path("name"))
                    .value(3, in)
                    .value(4, parameter.path("required"))
                    .message(5, schema(parameter.path("schema")))
                    .in(1);
        }
        boolean isInPath = in.asText().equals("path");
        return new Fields()
                .value(1, parameter.path("required"))
                .value(2, in)
                .value(4, parameter.path("name"))
                .value(isInPath ? 5 : 6, parameter.path("type"))
                .in(isInPath ? 4 : 3)
                .in(2);
    }

    private static Fields schema(JsonNode schema) {
        Fields message = new Fields();
        for (int index = 0; index < KEYWORDS.size(); index++) {
            JsonNode value = schema.path(KEYWORDS.get(index));
            boolean isReal = value.isNumber() && REAL_NUMBERS.contains(KEYWORDS.get(index));
            message.value(index + 1, isReal ? DoubleNode.valueOf(value.doubleValue()) : value);
        }
        schema.path("enum").forEach(value -> message.message(20, any(value)));
        JsonNode others = schema.path("additionalProperties");
        if (!others.isMissingNode()) {
            message.message(21, others.isObject() ? schema(others).in(1) : new Fields().value(2, others));
        }
        if (schema.has("type")) {
            message.message(22, new Fields().value(1, schema.path("type")));
        }
        if (schema.has("items")) {
            message.message(23, schema(schema.path("items")).in(1));
        }
        if (schema.has("properties")) {
            message.message(25, new Fields().named(1, schema.path("properties"), SwaggerProtobuf::schema));
        }
        return message.extensions(31, schema);
    }

    /** A free value travels as YAML, which JSON is too. */
    private static Fields any(JsonNode value) {
        return new Fields().value(2, TextNode.valueOf(CompactJson.KUBERNETES.print(value)));
    }

    private static final class Fields {
        private final WireWriter wire = new WireWriter();

        /** A list is a repeated field, and a missing value writes nothing. */
        Fields value(int field, JsonNode value) {
            if (value.isTextual()) {
                wire.text(field, value.asText());
            } else if (value.isDouble()) {
                wire.fixed64(field, Double.doubleToLongBits(value.doubleValue()));
            } else if (value.isNumber() || value.isBoolean()) {
                wire.varint(field, value.asLong());
            } else {
                value.forEach(item -> value(field, item));
            }
            return this;
        }

        Fields message(int field, Fields message) {
            wire.message(field, message.wire);
            return this;
        }

        /** A map is a repeated pair of a name and a message. */
        Fields named(int field, JsonNode map, Function<JsonNode, Fields> encoder) {
            JsonNodes.forEachEntry(
                    map,
                    (name, value) -> message(
                            field, new Fields().value(1, TextNode.valueOf(name)).message(2, encoder.apply(value))));
            return this;
        }

        Fields extensions(int field, JsonNode owner) {
            ObjectNode extensions = JsonNodeFactory.instance.objectNode();
            owner.properties().stream()
                    .filter(member -> member.getKey().startsWith("x-"))
                    .forEach(member -> extensions.set(member.getKey(), member.getValue()));
            return named(field, extensions, SwaggerProtobuf::any);
        }

        /** A message whose only field is this one. */
        Fields in(int field) {
            return new Fields().message(field, this);
        }
    }
}
