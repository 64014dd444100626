package dev.fieldwise.kinds.internal.apiextensions;

import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.EMBEDDED_RESOURCE;
import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.INT_OR_STRING;
import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.LIST_MAP_KEYS;
import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.LIST_TYPE;
import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.MAP_TYPE;
import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.PRESERVE_UNKNOWN_FIELDS;
import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.VALIDATIONS;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The rules for {@code allOf}, {@code anyOf}, {@code oneOf} and {@code not}, which can restrict values but not shape them. */
final class Junctors {
    private static final String INSIDE = "inside allOf, anyOf, oneOf or not";

    private static final List<String> SHAPING = List.of(
            "type",
            "default",
            "title",
            "description",
            "nullable",
            PRESERVE_UNKNOWN_FIELDS,
            EMBEDDED_RESOURCE,
            INT_OR_STRING,
            LIST_TYPE,
            LIST_MAP_KEYS,
            MAP_TYPE,
            VALIDATIONS);

    private Junctors() {}

    /** Checks those of one node. Its own {@code anyOf}, and that of its first {@code allOf}, can spell out int-or-string. */
    static void validate(Field node) {
        for (Field junctor : SchemaNodes.junctors(node)) {
            Set<JsonNode> exempt = Collections.newSetFromMap(new IdentityHashMap<>());
            Stream.of(node.json().path("anyOf"), node.json().at("/allOf/0/anyOf"))
                    .filter(anyOf ->
                            anyOf.size() == 2 && isOnly("integer", anyOf.get(0)) && isOnly("string", anyOf.get(1)))
                    .forEach(anyOf -> anyOf.forEach(exempt::add));
            validateInner(junctor, exempt);
        }
    }

    /** What the junctors of a schema name must be declared at the node. The server asks this of the root alone. */
    static void validateCompleteness(Field schema, Field node) {
        SchemaNodes.junctors(schema).forEach(junctor -> requireDeclared(junctor, node));
    }

    private static boolean isOnly(String type, JsonNode schema) {
        return Members.text(schema, "type").equals(type)
                && JsonValues.shallowCopy(schema)
                                .without(List.of("example", "externalDocs"))
                                .size()
                        == 1;
    }

    private static void validateInner(Field inner, Set<JsonNode> exempt) {
        if (exempt.contains(inner.json())) {
            return;
        }
        SHAPING.forEach(keyword -> inner.get(keyword).forbidden(INSIDE));
        SchemaNodes.property(inner, "metadata").forbidden(INSIDE);
        if (!inner.get("additionalProperties").isFalse()) {
            inner.get("additionalProperties").forbidden(INSIDE);
        }
        inner.get("pattern").ifSet(StructuralSchemas::validatePattern);
        Stream.of(SchemaNodes.properties(inner), List.of(inner.get("items")), SchemaNodes.junctors(inner))
                .flatMap(List::stream)
                .filter(SchemaNodes::isSchema)
                .forEach(below -> validateInner(below, exempt));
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
