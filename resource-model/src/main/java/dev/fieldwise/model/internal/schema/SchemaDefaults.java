package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.schema.internal.plain.JsonSchema;
import dev.fieldwise.schema.internal.topology.Definition;
import dev.fieldwise.schema.model.Schema;
import java.util.Map;
import java.util.Optional;

/** Fills in a schema's defaults, from the top down. */
public final class SchemaDefaults {
    private SchemaDefaults() {}

    public static void fill(JsonNode object, Schema schema, Place root) {
        JsonSchema written = Definition.writtenOf(schema);
        if (written != null) {
            new JsonSchemaDefaults(root).fill(object, written.defaultPaths(), 0);
        } else {
            fillStructural(object, schema, root);
        }
    }

    private static void fillStructural(JsonNode value, Schema declared, Place place) {
        Schema schema = declared.resolved();
        if (value instanceof ObjectNode map) {
            for (Map.Entry<String, JsonNode> member : map.properties()) {
                Schema memberSchema = schema.member(member.getKey());
                if (memberSchema != null) {
                    member.setValue(defaulted(member.getValue(), memberSchema, place.member(member.getKey())));
                }
            }
            schema.properties().forEach((name, property) -> {
                JsonNode fallback = property.effectiveDefault();
                if (fallback != null && !map.has(name)) {
                    filledCopy(fallback, property, place.member(name)).ifPresent(copy -> map.set(name, copy));
                }
            });
        } else if (value instanceof ArrayNode list && schema.items() != null) {
            for (int index = 0; index < list.size(); index++) {
                list.set(index, defaulted(list.get(index), schema.items(), place.item(index)));
            }
        }
    }

    private static JsonNode defaulted(JsonNode value, Schema schema, Place place) {
        JsonNode fallback = schema.effectiveDefault();
        if (value.isNull() && fallback != null && !schema.nullable()) {
            return filledCopy(fallback, schema, place).orElse(value);
        }
        fillStructural(value, schema, place);
        return value;
    }

    private static Optional<JsonNode> filledCopy(JsonNode fallback, Schema schema, Place place) {
        if (!place.admitsDefault(fallback)) {
            return Optional.empty();
        }
        JsonNode copy = JsonValues.deepCopy(fallback);
        fillStructural(copy, schema, place);
        return Optional.of(copy);
    }
}
