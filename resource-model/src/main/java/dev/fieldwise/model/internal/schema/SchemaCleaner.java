package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.types.RecordType;
import dev.fieldwise.model.internal.types.ScalarType;
import dev.fieldwise.schema.model.Schema;
import java.util.Objects;

/**
 * Copies a custom object without its unknown fields and its needless nulls. Under OpenAPI's own rules a null is a value like any
 * other, and a field is unknown only where the schema forbids it.
 */
public final class SchemaCleaner {
    private final RecordType objectMeta;
    private final boolean isPlain;

    public SchemaCleaner(RecordType objectMeta) {
        this(objectMeta, false);
    }

    private SchemaCleaner(RecordType objectMeta, boolean isPlain) {
        this.objectMeta = objectMeta;
        this.isPlain = isPlain;
    }

    public ObjectNode cleanResource(JsonNode object, Schema schema, Place root) {
        SchemaCleaner cleaner = SchemaValidator.isPlain(schema) ? new SchemaCleaner(objectMeta, true) : this;
        return cleaner.cleanMap(object, schema, schema.resolved().tags().preserveUnknownFields(), true, root);
    }

    /** Preserving protects the undeclared members of that very node, or of its items. It goes no deeper. */
    JsonNode clean(JsonNode value, Schema declared, boolean listPreserves, Place place) {
        Schema schema = declared.resolved();
        boolean preserves = listPreserves || schema.tags().preserveUnknownFields() || isOpaqueDefinition(declared);
        if (value.isObject()) {
            return cleanMap(value, schema, preserves, schema.tags().embeddedResource(), place);
        }
        if (!value.isArray() || (isPlain && schema.items() == null)) {
            return value.deepCopy();
        }
        ArrayNode cleaned = JsonNodeFactory.instance.arrayNode(value.size());
        for (int index = 0; index < value.size(); index++) {
            cleaned.add(clean(
                    value.get(index),
                    Objects.requireNonNullElse(schema.items(), schema),
                    preserves,
                    place.item(index)));
        }
        return cleaned;
    }

    private ObjectNode cleanMap(JsonNode map, Schema schema, boolean preserves, boolean isResource, Place place) {
        ObjectNode cleaned = JsonNodeFactory.instance.objectNode();
        JsonNodes.forEachEntry(map, (name, value) -> {
            Schema member = schema.member(name);
            if (isResource && name.equals("metadata")) {
                cleaned.set(name, cleanMetadata(value, place.member(name)));
            } else if (isResource && (name.equals("apiVersion") || name.equals("kind"))) {
                if (value.isNull() && !place.isRoot()) {
                    place.member(name).report("must be a string");
                }
                cleaned.set(name, ScalarType.STRING.clean(value, place.member(name)));
            } else if (member == null && (isPlain ? !schema.resolved().closed() : preserves)) {
                cleaned.set(name, value.deepCopy());
            } else if (member == null) {
                place.member(name).reportUnknown(schema.resolved().properties().keySet());
            } else if (!value.isNull() || isPlain || keepsNull(member)) {
                cleaned.set(name, clean(value, member, false, place.member(name)));
            }
        });
        return cleaned;
    }

    private ObjectNode cleanMetadata(JsonNode metadata, Place place) {
        ObjectNode cleaned = (ObjectNode) objectMeta.clean(JsonValues.deepCopy(metadata), place);
        if (cleaned.path("managedFields").isEmpty()) {
            cleaned.remove("managedFields");
        }
        Members.dropNull(cleaned, "creationTimestamp");
        return cleaned;
    }

    /** A null with a default stays until it is defaulted. So does one under {@code additionalProperties: true}. */
    private static boolean keepsNull(Schema member) {
        Schema schema = member.resolved();
        boolean saysNothing = schema.type() == Schema.Type.ANY
                && !schema.tags().preserveUnknownFields()
                && !schema.tags().intOrString();
        return member.nullable() || schema.nullable() || member.effectiveDefault() != null || saysNothing;
    }

    /** A definition such as RawExtension, which declares no members because it takes any. */
    private static boolean isOpaqueDefinition(Schema declared) {
        return declared.reference() != null && declared.resolved().properties().isEmpty();
    }
}
