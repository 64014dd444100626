package dev.fieldwise.model.internal.types;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the stored type of a schema. One that replaces a bundled schema is read beside it, and a node is known by the name
 * of its bundled twin, so that what was learnt about that still holds.
 */
public final class StoredTypes {
    private final Map<List<Object>, StoredType> byDefinition = new ConcurrentHashMap<>();
    private final Schemas bundledSchemas;
    private final FieldTable table;
    private final BiPredicate<String, String> isInAnyRelease;

    /** Only an assertion asks whether a definition has a field in any release. */
    public StoredTypes(Schemas bundledSchemas, FieldTable table, BiPredicate<String, String> isInAnyRelease) {
        this.isInAnyRelease = isInAnyRelease;
        this.bundledSchemas = bundledSchemas;
        this.table = table;
    }

    /** The type of a whole built-in object. */
    public RecordType ofKind(String kind, KindVersion version) {
        Schema twin = twinOf(kind, version);
        return record(twin.definitionName(), version.schema().resolved(), twin);
    }

    /** Whether a kind's schema is not the bundled one, or the release has fields whose rules are not known. */
    @SuppressWarnings("ReferenceEquality")
    public boolean mayHaveNewerFields(String kind, KindVersion version) {
        return table.hasUncheckedFields() || twinOf(kind, version) != version.schema();
    }

    private Schema twinOf(String kind, KindVersion version) {
        return bundledSchemas
                .find(version.apiVersion(), kind)
                .map(bundled -> bundled.versions().get(version.apiVersion()))
                .orElse(version)
                .schema();
    }

    /** The type of any object's metadata. */
    public RecordType objectMeta() {
        Kind anyKind = bundledSchemas.find("v1", "Binding").orElseThrow();
        return (RecordType)
                ofKind(anyKind.name(), requireNonNull(anyKind.versions().get("v1")))
                        .field("metadata")
                        .type();
    }

    /** The depth is that of the lists and maps around it, which may be lists or maps of themselves. */
    private StoredType of(Schema schema, @Nullable Schema bundled, int depth) {
        if (depth > Limits.OBJECT_DEPTH) {
            return ScalarType.RAW;
        }
        Schema twin = bundled != null ? bundled : schema;
        if (schema.reference() == null) {
            return create(schema, twin, depth);
        }
        List<Object> key = List.of(schema.reference(), twin.definitionName());
        StoredType known = byDefinition.get(key);
        if (known == null) {
            // The table has only records. Their bundled schemas can wait, and most are never needed.
            known = bundled != null
                            && schema.reference().equals(bundled.reference())
                            && table.has(bundled.definitionName())
                    ? record(twin.definitionName(), schema, twin)
                    : create(schema.resolved(), twin, depth);
            byDefinition.put(key, known);
        }
        return known;
    }

    private StoredType create(Schema schema, Schema twin, int depth) {
        String name = twin.definitionName();
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "Quantity" -> ScalarType.QUANTITY;
            case "IntOrString" -> ScalarType.INT_OR_STRING;
            case "Time" -> ScalarType.TIME;
            case "MicroTime" -> ScalarType.MICRO_TIME;
            default -> byKeywords(schema, twin, depth);
        };
    }

    private StoredType byKeywords(Schema schema, Schema twin, int depth) {
        return switch (schema.type()) {
            case STRING -> schema.format().equals("byte") ? ScalarType.BYTES : ScalarType.STRING;
            case BOOLEAN -> ScalarType.BOOLEAN;
            case INTEGER -> schema.format().equals("int32") ? ScalarType.INT32 : ScalarType.INT64;
            case NUMBER -> ScalarType.NUMBER;
            case ARRAY ->
                new ListType(
                        schema.items() == null
                                ? ScalarType.RAW
                                : of(schema.items(), twin.resolved().items(), depth + 1),
                        schema.tags().keyFields());
            case OBJECT, ANY -> {
                if (!schema.properties().isEmpty()) {
                    yield record(twin.definitionName(), schema, twin);
                }
                Schema values = schema.additionalProperties();
                yield values == null
                        ? ScalarType.RAW
                        : new MapType(of(values, twin.resolved().additionalProperties(), depth + 1));
            }
        };
    }

    private RecordType record(String definition, Schema schema, Schema twin) {
        int groupStart =
                definition.lastIndexOf('.', definition.lastIndexOf('.', definition.lastIndexOf('.') - 1) - 1) + 1;
        return new RecordType(
                definition.substring(groupStart),
                self -> {
                    FieldTable.Row row = table.row(definition);
                    Map<String, RecordType.Field> fields = new LinkedHashMap<>();
                    schema.resolved().properties().forEach((name, property) -> {
                        StoredType type = property.definitionName().contains(".JSONSchemaPropsOr")
                                ? new SchemaOrOther(self)
                                : of(property, twin.member(name), 0);
                        Presence guess = Presence.published(
                                property,
                                type,
                                schema.resolved().constraints().required().contains(name));
                        fields.put(
                                name,
                                new RecordType.Field(
                                        name,
                                        type,
                                        row.presence(name).orElse(guess),
                                        row.facts(name),
                                        Declaration.of(property, twin.member(name), row.isUnchecked(name))));
                    });
                    // The field manager reads these by rules of its own, in which even an empty list has a meaning.
                    fields.computeIfPresent(
                            "managedFields",
                            (name, field) -> new RecordType.Field(
                                    name,
                                    new ListType(ScalarType.RAW, List.of()),
                                    Presence.KEEPS_ZERO,
                                    field.facts(),
                                    field.declaration()));
                    return fields;
                },
                name -> twin.member(name) != null
                        || isInAnyRelease.test(definition, name)
                        || !definition.matches(".*[.]v\\d+[.]\\w+"));
    }
}
