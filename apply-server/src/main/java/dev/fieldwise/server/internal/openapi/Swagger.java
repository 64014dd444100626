package dev.fieldwise.server.internal.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Turns the server's OpenAPI 3 document into Swagger 2. helm and older kubectl validate against it on their side, so what
 * Swagger cannot say, or they would misread, is left open.
 */
public final class Swagger {
    private static final String PRESERVE = "x-kubernetes-preserve-unknown-fields";

    private Swagger() {}

    public static JsonNode of(JsonNode openApi) {
        ObjectNode swagger = JsonNodeFactory.instance.objectNode().put("swagger", "2.0");
        swagger.set("info", openApi.path("info"));
        swagger.set("paths", mapped(openApi.path("paths"), Swagger::pathItem));
        return swagger.set("definitions", mapped(openApi.at("/components/schemas"), Swagger::definition));
    }

    private static JsonNode pathItem(JsonNode item) {
        return mapped(item, member -> member.isArray() ? parameters(member) : operation(member));
    }

    private static ArrayNode parameters(JsonNode parameters) {
        ArrayNode flat = JsonNodeFactory.instance.arrayNode();
        parameters.forEach(parameter -> flat.add(JsonValues.shallowCopy(parameter)
                .put("type", parameter.at("/schema/type").asText())
                .<JsonNode>without("schema")));
        return flat;
    }

    private static JsonNode operation(JsonNode given) {
        ObjectNode operation = JsonValues.shallowCopy(given).without("requestBody");
        ArrayNode parameters = parameters(given.path("parameters"));
        JsonNode content = given.at("/requestBody/content");
        content.fieldNames()
                .forEachRemaining(
                        type -> operation.withArrayProperty("consumes").add(type));
        schemaIn(content)
                .ifPresent(schema -> parameters
                        .addObject()
                        .put("name", "body")
                        .put("in", "body")
                        .put("required", true)
                        .set("schema", schema));
        operation.putArray("produces").add("application/json");
        operation.set("parameters", parameters);
        return operation.set("responses", mapped(given.path("responses"), response -> {
            ObjectNode flat = JsonValues.shallowCopy(response).without("content");
            schemaIn(response.path("content")).ifPresent(schema -> flat.set("schema", schema));
            return flat;
        }));
    }

    private static Optional<JsonNode> schemaIn(JsonNode content) {
        return JsonNodes.values(content).findFirst().map(media -> schema(media.path("schema")));
    }

    private static JsonNode definition(JsonNode given) {
        ObjectNode definition = schema(given);
        if (given.path(PRESERVE).asBoolean() && given.path("type").asText().equals("object")) {
            return definition
                    .retain("x-kubernetes-group-version-kind", "x-kubernetes-selectable-fields")
                    .put("type", "object");
        }
        // Clients take a number for a string too, as a quantity needs.
        boolean isTextOrNumber = !given.has("type")
                && given.path("oneOf").findValuesAsText("type").contains("string");
        return isTextOrNumber ? definition.put("type", "string") : definition;
    }

    private static ObjectNode schema(JsonNode given) {
        ObjectNode schema =
                JsonValues.shallowCopy(given).remove(List.of("allOf", "anyOf", "oneOf", "not", "nullable", "default"));
        JsonNode reference = given.has("$ref") ? given.path("$ref") : given.at("/allOf/0/$ref");
        if (reference.isTextual()) {
            return schema.put(
                    "$ref", "#/definitions/" + reference.asText().substring(ComponentSchemas.PREFIX.length()));
        }
        if (given.has("required")) {
            ArrayNode required = schema.putArray("required");
            JsonNodes.values(given.path("required"))
                    .filter(name -> !isNullable(given.path("properties").path(name.asText()))
                            && !isNullable(given.path("additionalProperties")))
                    .forEach(required::add);
            if (required.isEmpty()) {
                schema.remove("required");
            }
        }
        boolean lacksItems = given.path("type").asText().equals("array")
                && !given.path("items").isObject();
        if (given.path(PRESERVE).asBoolean()) {
            schema.remove("required");
        }
        if (isNullable(given) || given.path(PRESERVE).asBoolean() || lacksItems) {
            schema.remove(List.of("type", "properties", "items"));
        }
        if (schema.has("properties")) {
            schema.set("properties", mapped(given.path("properties"), Swagger::schema));
        }
        Stream.of("items", "additionalProperties")
                .filter(name -> schema.path(name).isObject())
                .forEach(name -> schema.set(name, schema(given.path(name))));
        return schema;
    }

    private static boolean isNullable(JsonNode schema) {
        return schema.path("nullable").asBoolean();
    }

    private static ObjectNode mapped(JsonNode map, UnaryOperator<JsonNode> change) {
        ObjectNode changed = JsonValues.mapFor(map.size());
        JsonNodes.forEachEntry(map, (name, value) -> changed.set(name, change.apply(value)));
        return changed;
    }
}
