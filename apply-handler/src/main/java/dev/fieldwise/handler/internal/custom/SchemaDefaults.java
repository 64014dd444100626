package dev.fieldwise.handler.internal.custom;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.schema.Schema;
import java.util.Map;

/** Fills in a schema's defaults, from the top down. */
final class SchemaDefaults {
    private static final int DEEPEST_DEFAULT = 64;

    private final Place root;
    private int defaultsDeep;
    private boolean endless;

    private SchemaDefaults(Place root) {
        this.root = root;
    }

    static void fill(JsonNode value, Schema schema, Place root) {
        new SchemaDefaults(root).fill(value, schema.resolved());
    }

    private void fill(JsonNode value, Schema schema) {
        if (value instanceof ObjectNode map) {
            for (Map.Entry<String, JsonNode> member : map.properties()) {
                Schema declared = schema.member(member.getKey());
                if (declared != null) {
                    member.setValue(defaulted(member.getValue(), declared));
                }
            }
            schema.properties().forEach((name, property) -> {
                JsonNode fallback = property.effectiveDefault();
                if (fallback != null && !map.has(name)) {
                    map.set(name, filledCopy(fallback, property));
                }
            });
        } else if (value instanceof ArrayNode list && schema.items() != null) {
            for (int index = 0; index < list.size(); index++) {
                list.set(index, defaulted(list.get(index), schema.items()));
            }
        }
    }

    private JsonNode defaulted(JsonNode value, Schema schema) {
        JsonNode fallback = schema.effectiveDefault();
        if (value.isNull() && fallback != null && !schema.nullable()) {
            return filledCopy(fallback, schema);
        }
        fill(value, schema.resolved());
        return value;
    }

    private JsonNode filledCopy(JsonNode fallback, Schema schema) {
        JsonNode copy = fallback.deepCopy();
        if (++defaultsDeep > DEEPEST_DEFAULT && !endless) {
            endless = true;
            root.report(
                    "the schema's defaults are nested more than " + DEEPEST_DEFAULT + " deep, or contain themselves");
        }
        if (!endless) {
            fill(copy, schema.resolved());
        }
        defaultsDeep--;
        return copy;
    }
}
