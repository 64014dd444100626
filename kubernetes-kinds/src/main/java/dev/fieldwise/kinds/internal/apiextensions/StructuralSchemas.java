package dev.fieldwise.kinds.internal.apiextensions;

import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.EMBEDDED_RESOURCE;
import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.INT_OR_STRING;
import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.PRESERVE_UNKNOWN_FIELDS;
import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.STANDARD_FIELDS;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.schema.internal.regex.Regex;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The rules that make a schema structural: every value has one type, which is stated outside of all junctors. */
final class StructuralSchemas {
    private StructuralSchemas() {}

    static void validate(Field root) {
        root.get("type").must(root.get("type").is("object"), "must be object at the root");
        root.get("additionalProperties").forbidden("at the root");
        validateStandardFields(root);
        validateRootMetadata(SchemaNodes.property(root, "metadata"));
        validateNode(root);
        Junctors.validateCompleteness(root, root);
    }

    static void validatePattern(Field pattern) {
        try {
            Regex.compile(pattern.text());
        } catch (IllegalArgumentException e) {
            pattern.invalid(String.valueOf(e.getMessage()));
        }
    }

    private static void validateNode(Field node) {
        Field type = node.get("type");
        if (node.get(EMBEDDED_RESOURCE).isTrue()) {
            validateEmbeddedResource(node);
        } else if (!node.get(INT_OR_STRING).isTrue()
                && !node.get(PRESERVE_UNKNOWN_FIELDS).isTrue()) {
            type.required();
        }
        if (type.is("array") && !SchemaNodes.isSchema(node.get("items"))) {
            node.get("items").report(Reason.REQUIRED, "a value is required");
        }
        if (node.get(INT_OR_STRING).isTrue()) {
            for (String flag : List.of(PRESERVE_UNKNOWN_FIELDS, EMBEDDED_RESOURCE)) {
                node.get(flag).as(Reason.INVALID).forbidden("beside " + INT_OR_STRING);
            }
        }
        node.get("pattern").ifSet(StructuralSchemas::validatePattern);
        Junctors.validate(node);
        SchemaNodes.children(node).forEach(StructuralSchemas::validateNode);
    }

    private static void validateEmbeddedResource(Field node) {
        SchemaNodes.requireType(node, "object", "for an embedded resource");
        node.get("additionalProperties").forbidden("for an embedded resource");
        if (!node.get("properties").isSet()
                && !node.get(PRESERVE_UNKNOWN_FIELDS).isTrue()) {
            node.get("properties")
                    .report(Reason.REQUIRED, "an embedded resource needs properties, or " + PRESERVE_UNKNOWN_FIELDS);
        }
        validateStandardFields(node);
    }

    private static void validateStandardFields(Field resource) {
        for (String name : STANDARD_FIELDS) {
            Field field = SchemaNodes.property(resource, name);
            String type = name.equals("metadata") ? "object" : "string";
            if (field.isSet() && !field.get("type").is(type)) {
                field.get("type").invalid("must be " + type + " for the " + name + " of a resource");
            }
        }
    }

    private static void validateRootMetadata(Field metadata) {
        Stream.concat(
                        metadata.members().stream()
                                .filter(keyword -> !Set.of("type", "default", "properties", "example", "externalDocs")
                                        .contains(keyword.name())),
                        SchemaNodes.properties(metadata).stream()
                                .filter(property ->
                                        !Set.of("name", "generateName").contains(property.name())))
                .forEach(extra -> extra.causeAt(metadata)
                        .forbidden("for the root's metadata, of which only name and generateName can be described"));
    }
}
