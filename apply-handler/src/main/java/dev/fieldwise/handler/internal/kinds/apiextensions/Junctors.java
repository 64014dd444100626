package dev.fieldwise.handler.internal.kinds.apiextensions;

import java.util.Collections;
import java.util.IdentityHashMap;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonText;
import java.util.List;
import dev.fieldwise.handler.internal.check.Reason;
import java.util.Set;
import java.util.stream.Stream;
import static dev.fieldwise.handler.internal.kinds.apiextensions.SchemaNodes.VALIDATIONS;
import static dev.fieldwise.handler.internal.kinds.apiextensions.SchemaNodes.MAP_TYPE;
import static dev.fieldwise.handler.internal.kinds.apiextensions.SchemaNodes.LIST_MAP_KEYS;
import static dev.fieldwise.handler.internal.kinds.apiextensions.SchemaNodes.LIST_TYPE;
import static dev.fieldwise.handler.internal.kinds.apiextensions.SchemaNodes.INT_OR_STRING;
import static dev.fieldwise.handler.internal.kinds.apiextensions.SchemaNodes.EMBEDDED_RESOURCE;
import static dev.fieldwise.handler.internal.kinds.apiextensions.SchemaNodes.PRESERVE_UNKNOWN_FIELDS;
import dev.fieldwise.handler.internal.rules.Field;

/** The rules for {@code allOf}, {@code anyOf}, {@code oneOf} and {@code not}, which can restrict values but not shape them. */
final class Junctors {
    private static final String INSIDE = "inside allOf, anyOf, oneOf or not";

    private static final List<String> SHAPING = List.of(
            "type", "default", "title", "description", "nullable", "additionalProperties", PRESERVE_UNKNOWN_FIELDS,
            EMBEDDED_RESOURCE, INT_OR_STRING, LIST_TYPE, LIST_MAP_KEYS, MAP_TYPE, VALIDATIONS);

    private static final JsonNode INTEGER_OR_STRING = JsonText.parse("[{\"type\":\"integer\"},{\"type\":\"string\"}]");

    private Junctors() {}

    /** Checks those of one node. Its own {@code anyOf}, and that of its first {@code allOf}, can spell out int-or-string. */
    static void validate(Field node) {
        Set<JsonNode> exempt = Collections.newSetFromMap(new IdentityHashMap<>(0));
        Stream.of(node.json().path("anyOf"), node.json().path("allOf").path(0).path("anyOf"))
                .filter(INTEGER_OR_STRING::equals)
                .forEach(types -> types.forEach(exempt::add));
        for (Field junctor : SchemaNodes.junctors(node)) {
            SchemaNodes.forEach(junctor, inner -> {
                if (!exempt.contains(inner.json())) {
                    validateInner(inner);
                }
            });
        }
    }

    /** What the junctors of a schema name must be declared at the node. The server asks this of the root alone. */
    static void validateCompleteness(Field schema, Field node) {
        SchemaNodes.junctors(schema).forEach(junctor -> requireDeclared(junctor, node));
    }

    private static void validateInner(Field inner) {
        SHAPING.forEach(keyword -> inner.get(keyword).forbidden(INSIDE));
        SchemaNodes.property(inner, "metadata").forbidden(INSIDE);
        inner.get("pattern").ifSet(StructuralSchemas::validatePattern);
    }

    private static void requireDeclared(Field inner, Field node) {
        if (!SchemaNodes.isSchema(node)) {
            inner.causeAt(node).report(Reason.REQUIRED, "must also be declared outside of allOf, anyOf, oneOf and not");
            return;
        }
        validateCompleteness(inner, node);
        if (SchemaNodes.isSchema(inner.get("items"))) {
            requireDeclared(inner.get("items"), node.get("items"));
        }
        SchemaNodes.properties(inner)
                .forEach(property -> requireDeclared(property, SchemaNodes.property(node, property.name())));
    }
}
