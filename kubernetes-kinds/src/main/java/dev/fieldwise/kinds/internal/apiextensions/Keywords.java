package dev.fieldwise.kinds.internal.apiextensions;

import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.EMBEDDED_RESOURCE;
import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.PRESERVE_UNKNOWN_FIELDS;
import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.STANDARD_FIELDS;
import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.VALIDATIONS;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Set;

/** The rules for which keywords of JSON Schema a CRD can use, and where. */
final class Keywords {
    private static final List<String> UNSUPPORTED =
            List.of("$ref", "id", "additionalItems", "definitions", "patternProperties");

    /** The others would not hold for the status alone. */
    private static final Set<String> AT_A_ROOT_WITH_STATUS = Set.of(
            "description",
            "example",
            "exclusiveMaximum",
            "exclusiveMinimum",
            "externalDocs",
            "format",
            "items",
            "maxItems",
            "maxLength",
            "maximum",
            "minItems",
            "minLength",
            "minimum",
            "multipleOf",
            "pattern",
            "properties",
            "required",
            "title",
            "type",
            "uniqueItems",
            PRESERVE_UNKNOWN_FIELDS,
            VALIDATIONS);

    private Keywords() {}

    static void validate(Field root) {
        root.get("nullable").forbidden("at the root");
        SchemaNodes.forEach(root, Keywords::validateNode);
        validateStandardFields(root, true);
    }

    /** Whether a schema has only the keywords that a structural one can hold. */
    static boolean areSupported(Field root) {
        return root.passes(all -> SchemaNodes.forEach(all, Keywords::validateSupport))
                && root.passes(Keywords::validateNoDialect);
    }

    private static void validateSupport(Field node) {
        UNSUPPORTED.forEach(keyword -> node.get(keyword).forbidden("in a CRD"));
        node.get("dependencies").orAsGiven().forbidden("in a CRD");
        Field items = node.get("items");
        if (items.json().isArray() && items.size() > 0) {
            items.report(Reason.FORBIDDEN, "must be one schema, and not a list");
        }
        Field preserves = node.get(PRESERVE_UNKNOWN_FIELDS);
        preserves.must(preserves.isTrue(), "must be true, or left out");
    }

    /** The server refuses this keyword only when it has nothing else to say, and names the root. */
    static void validateNoDialect(Field root) {
        SchemaNodes.forEach(
                root,
                node -> node.get("$schema").causeAt(root).as(Reason.INVALID).forbidden("in a CRD"));
    }

    static void validateRootWithStatus(Field root) {
        root.members().stream()
                .filter(keyword -> !AT_A_ROOT_WITH_STATUS.contains(keyword.name()))
                .forEach(keyword -> keyword.causeAt(root)
                        .as(Reason.INVALID)
                        .forbidden("at the root if there is a status subresource"));
    }

    private static void validateNode(Field node) {
        validateSupport(node);
        node.get("type").oneOf("array", "boolean", "integer", "number", "object", "string");
        node.get("uniqueItems").forbidden("in a CRD; use x-kubernetes-list-type: set");
        Field others = node.get("additionalProperties");
        if (node.get("properties").isSet() && !others.isTrue()) {
            others.forbidden("beside properties");
        }
        RuleDeclarations.validate(node.get(VALIDATIONS));
    }

    private static void validateStandardFields(Field node, boolean isRoot) {
        if (isRoot || node.get(EMBEDDED_RESOURCE).isTrue()) {
            for (String name : STANDARD_FIELDS) {
                SchemaNodes.forEach(SchemaNodes.property(node, name), inner -> validateInStandardField(inner, isRoot));
            }
        }
        SchemaNodes.children(node).forEach(child -> validateStandardFields(child, false));
    }

    private static void validateInStandardField(Field node, boolean isOfRoot) {
        node.get(EMBEDDED_RESOURCE).forbidden("inside the apiVersion, kind or metadata of a resource");
        if (isOfRoot) {
            node.get("default").forbidden("inside the apiVersion, kind or metadata of the root");
        } else if (SchemaNodes.isSchema(node.get("additionalProperties"))) {
            SchemaNodes.forEach(
                    node.get("additionalProperties"),
                    value -> value.get("default").forbidden("for the values of a map in the metadata"));
        }
    }
}
