package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.ObjectMetas;
import dev.fieldwise.model.internal.types.ScalarType;
import dev.fieldwise.schema.model.Schema;

/** Checks the type and metadata of the objects under {@code x-kubernetes-embedded-resource}. Nothing here is ratcheted. */
final class EmbeddedResources {
    private static final Format GROUP_VERSION = new Format(
            "a version, or a group, '/' and a version",
            text -> !text.isEmpty() && text.indexOf('/') == text.lastIndexOf('/'));
    private static final Format KIND = new Format("at most 63 " + Names.KIND.description(), Names.KIND::allows);

    /** An entry's operation is Required or NotSupported, where it was Invalid. */
    private static final Feature NAMED_FAULTS_OF_OPERATIONS = Feature.since(37);

    private EmbeddedResources() {}

    static void validate(JsonNode value, Schema schema, Features features, Place place) {
        SchemaWalk.visit(value, schema, place, (container, itsSchema, itsPlace) -> {
            if (container.isObject() && itsSchema.tags().embeddedResource()) {
                validateResource(container, features, itsPlace);
            }
        });
    }

    static void validateResource(JsonNode resource, Features features, Place place) {
        validateType(resource.path("apiVersion"), GROUP_VERSION, place.member("apiVersion"));
        validateType(resource.path("kind"), KIND, place.member("kind"));
        Field metadata = Field.root(resource, MissingNode.getInstance(), ScalarType.RAW, features, place)
                .get("metadata");
        ObjectMetas.validate(metadata, Names.PATH_SEGMENT);
        Field prefix = metadata.get("generateName");
        prefix.must(Names.PATH_SEGMENT.allows(prefix.text() + "a"), "may not contain '/' or '%'");
        metadata.get("generation").atLeast(0);
        metadata.get("managedFields").items().forEach(EmbeddedResources::validateEntry);
    }

    private static void validateType(JsonNode value, Format format, Place place) {
        if (value.isMissingNode()) {
            place.reportRequired();
        } else if (!value.isTextual() || !format.allows(value.textValue())) {
            place.report("must be " + format.description());
        }
    }

    private static void validateEntry(Field entry) {
        Field operation = entry.get("operation");
        if (entry.isOn(NAMED_FAULTS_OF_OPERATIONS)) {
            operation.required().oneOf("Apply", "Update");
        } else {
            operation.must(operation.is("Apply") || operation.is("Update"), "must be Apply or Update");
        }
        Field fieldsType = entry.get("fieldsType");
        fieldsType.must(fieldsType.isEmpty() || fieldsType.is("FieldsV1"), "must be FieldsV1");
    }
}
