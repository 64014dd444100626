package dev.fieldwise.kinds.internal.apiextensions;

import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.STANDARD_FIELDS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.model.internal.check.FieldError;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.schema.DefaultValues;
import dev.fieldwise.schema.model.Schema;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The rules for the defaults of a structural schema. The server does not look at those under {@code additionalProperties}. */
final class Defaults {
    private final DefaultValues values;

    Defaults(Field crd) {
        this.values = new DefaultValues(crd.get("metadata").type(), crd.features());
    }

    void validate(Field root, Schema schema) {
        visit(root, schema, true, null);
    }

    /** Inside the standard fields of an embedded resource, the function makes a resource that holds a value of the node. */
    private void visit(Field node, Schema schema, boolean isRoot, @Nullable UnaryOperator<JsonNode> inResource) {
        if (node.get("default").isSet()) {
            validateDefault(node, schema, isRoot, inResource);
        }
        if (schema.items() != null) {
            visit(
                    node.get("items"),
                    schema.items(),
                    false,
                    inResource == null
                            ? null
                            : item -> inResource.apply(
                                    JsonNodeFactory.instance.arrayNode().add(item)));
        }
        schema.properties().forEach((name, property) -> {
            UnaryOperator<JsonNode> inProperty = null;
            if (inResource != null) {
                inProperty = value ->
                        inResource.apply(JsonNodeFactory.instance.objectNode().set(name, value));
            } else if (schema.tags().embeddedResource() && STANDARD_FIELDS.contains(name)) {
                inProperty = value -> JsonNodeFactory.instance
                        .objectNode()
                        .put("apiVersion", "v1")
                        .put("kind", "Any")
                        .set(name, value);
            }
            visit(SchemaNodes.property(node, name), property, false, inProperty);
        });
    }

    private void validateDefault(
            Field node, Schema schema, boolean isRoot, @Nullable UnaryOperator<JsonNode> inResource) {
        Field value = node.get("default");
        JsonNode json = value.json();
        if (inResource != null) {
            values.resourceFaults(inResource.apply(json))
                    .forEach(fault ->
                            value.invalid("must make a valid resource: " + fault.field() + ": " + fault.message()));
            if (!value.isValid()) {
                return;
            }
        } else {
            values.unknownFields(json, schema, isRoot)
                    .forEach(unknown -> SchemaNodes.below(value, unknown.place())
                            .causeAt(value)
                            .invalid(unknown.message()));
            if (!validateResources(value, schema, isRoot)) {
                return;
            }
        }
        // For these faults, the server writes a dot before the index of an item.
        Field dotted = value.causeAt(node, "default.");
        List<FieldError> faults = values.keywordFaults(json, schema);
        faults.forEach(fault -> report(List.of(fault), fault.field().startsWith("[") ? dotted : value));
        if (faults.isEmpty()) {
            report(values.ruleFaults(json, schema, isRoot), value);
        }
    }

    /** Checks the resources in a value, and says whether they pass. */
    private boolean validateResources(Field value, Schema schema, boolean isRoot) {
        boolean passes = !(value.json().isObject() && (isRoot || schema.tags().embeddedResource()))
                || report(values.resourceFaults(value.json()), value);
        for (Field inner : value.json().isArray() ? value.items() : value.members()) {
            Schema its = value.json().isArray() ? schema.items() : schema.member(inner.name());
            passes &= its == null || validateResources(inner, its, false);
        }
        return passes;
    }

    /** Says whether there was nothing to report. */
    private static boolean report(List<FieldError> faults, Field value) {
        for (FieldError fault : faults) {
            SchemaNodes.below(value, fault.place())
                    .causeAt(value, fault.field().equals("<nil>") ? "" : fault.field())
                    .report(fault.reason(), fault.message());
        }
        return faults.isEmpty();
    }
}
