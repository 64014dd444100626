package dev.fieldwise.server.internal.protobuf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
import java.util.Set;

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
        return new WireWriter()
                .value(1, swagger.path("swagger"))
                .message(2, new WireWriter().value(1, info.path("title")).value(2, info.path("version")))
                .message(8, new WireWriter().map(2, swagger.path("paths"), SwaggerProtobuf::pathItem))
                .message(9, new WireWriter().map(1, swagger.path("definitions"), SwaggerProtobuf::schema))
                .toByteArray();
    }

    private static WireWriter pathItem(JsonNode item) {
        WireWriter message = new WireWriter();
        METHODS.stream()
                .filter(item::has)
                .forEach(method -> message.message(2 + METHODS.indexOf(method), operation(item.path(method))));
        item.path("parameters")
                .forEach(parameter -> message.message(9, parameter(parameter).in(1)));
        return message;
    }

    private static WireWriter operation(JsonNode operation) {
        WireWriter message = new WireWriter()
                .value(5, operation.path("operationId"))
                .value(6, operation.path("produces"))
                .value(7, operation.path("consumes"));
        operation
                .path("parameters")
                .forEach(parameter -> message.message(8, parameter(parameter).in(1)));
        return message.message(9, new WireWriter().map(1, operation.path("responses"), SwaggerProtobuf::response))
                .map(13, extensions(operation), SwaggerProtobuf::any);
    }

    private static WireWriter response(JsonNode response) {
        WireWriter message = new WireWriter().value(1, response.path("description"));
        return (response.has("schema")
                        ? message.message(2, schema(response.path("schema")).in(1))
                        : message)
                .in(1);
    }

    private static WireWriter parameter(JsonNode parameter) {
        JsonNode in = parameter.path("in");
        if (in.asText().equals("body")) {
            return new WireWriter()
                    .value(2, parameter.path("name"))
                    .value(3, in)
                    .value(4, parameter.path("required"))
                    .message(5, schema(parameter.path("schema")))
                    .in(1);
        }
        boolean isInPath = in.asText().equals("path");
        return new WireWriter()
                .value(1, parameter.path("required"))
                .value(2, in)
                .value(4, parameter.path("name"))
                .value(isInPath ? 5 : 6, parameter.path("type"))
                .in(isInPath ? 4 : 3)
                .in(2);
    }

    private static WireWriter schema(JsonNode schema) {
        WireWriter message = new WireWriter();
        for (int index = 0; index < KEYWORDS.size(); index++) {
            JsonNode value = schema.path(KEYWORDS.get(index));
            boolean isReal = value.isNumber() && REAL_NUMBERS.contains(KEYWORDS.get(index));
            message.value(index + 1, isReal ? DoubleNode.valueOf(value.doubleValue()) : value);
        }
        schema.path("enum").forEach(value -> message.message(20, any(value)));
        JsonNode others = schema.path("additionalProperties");
        if (!others.isMissingNode()) {
            message.message(21, others.isObject() ? schema(others).in(1) : new WireWriter().value(2, others));
        }
        if (schema.has("type")) {
            message.message(22, new WireWriter().value(1, schema.path("type")));
        }
        if (schema.has("items")) {
            message.message(23, schema(schema.path("items")).in(1));
        }
        if (schema.has("properties")) {
            message.message(25, new WireWriter().map(1, schema.path("properties"), SwaggerProtobuf::schema));
        }
        return message.map(31, extensions(schema), SwaggerProtobuf::any);
    }

    /** A free value travels as YAML, which JSON is too. */
    private static WireWriter any(JsonNode value) {
        return new WireWriter().text(2, CompactJson.KUBERNETES.print(value));
    }

    private static JsonNode extensions(JsonNode owner) {
        ObjectNode extensions = JsonValues.shallowCopy(owner);
        extensions.properties().removeIf(member -> !member.getKey().startsWith("x-"));
        return extensions;
    }
}
