package dev.fieldwise.handler.internal.typed;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schema;
import dev.fieldwise.schema.Schemas;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the stored type of a schema. */
public final class StoredTypes {
    private final Map<Schema.Reference, StoredType> byDefinition = new ConcurrentHashMap<>();

    /** The type of a whole object.  */
    public RecordType ofKind(KindVersion version) {
        return record(version.schema().definitionName(), version.schema().resolved());
    }

    /** The type of any object's metadata. */
    public RecordType objectMeta() {
        Schema anyKind = requireNonNull(Schemas.kubernetes()
                        .find("v1", "Binding")
                        .orElseThrow()
                        .versions()
                        .get("v1"))
                .schema();
        return (RecordType) of(requireNonNull(anyKind.member("metadata")), "");
    }

    private StoredType of(Schema schema, String name) {
        Schema.Reference reference = schema.reference();
        if (reference != null) {
            StoredType known = byDefinition.get(reference);
            if (known == null) {
                known = of(reference.target(), reference.name());
                byDefinition.put(reference, known);
            }
            return known;
        }
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "Quantity" -> ScalarType.QUANTITY;
            case "IntOrString" -> ScalarType.INT_OR_STRING;
            case "Time" -> ScalarType.TIME;
            case "MicroTime" -> ScalarType.MICRO_TIME;
            default -> byKeywords(schema, name);
        };
    }

    private StoredType byKeywords(Schema schema, String name) {
        return switch (schema.type()) {
            case STRING -> schema.format().equals("byte") ? ScalarType.BYTES : ScalarType.STRING;
            case BOOLEAN -> ScalarType.BOOLEAN;
            case INTEGER -> schema.format().equals("int32") ? ScalarType.INT32 : ScalarType.INT64;
            case NUMBER -> ScalarType.NUMBER;
            case ARRAY -> new ListType(schema.items() == null ? ScalarType.RAW : of(schema.items(), ""));
            case OBJECT, ANY -> {
                if (!schema.properties().isEmpty()) {
                    yield record(name, schema);
                }
                yield schema.additionalProperties() == null
                        ? ScalarType.RAW
                        : new MapType(of(schema.additionalProperties(), ""));
            }
        };
    }

    private RecordType record(String name, Schema schema) {
        return new RecordType(name, () -> {
            Map<String, RecordType.Field> fields = new LinkedHashMap<>();
            schema.properties().forEach((field, property) -> {
                StoredType type = of(property, "");
                boolean required = schema.constraints().required().contains(field);
                fields.put(field, new RecordType.Field(field, type, Presence.published(property, type, required)));
            });
            // The field manager reads these by rules of its own, in which even an empty list has a meaning.
            fields.computeIfPresent(
                    "managedFields",
                    (field, unused) -> new RecordType.Field(field, new ListType(ScalarType.RAW), Presence.KEEPS_ZERO));
            return Collections.unmodifiableMap(fields);
        });
    }
}
