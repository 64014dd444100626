package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.FieldError;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.types.RecordType;
import dev.fieldwise.model.internal.types.StoredType;
import dev.fieldwise.schema.model.Schema;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what is wrong with the {@code default} of a schema's node. The places of the findings begin at that value. */
public final class DefaultValues {

    private static final List<String> TYPE_FIELDS = List.of("apiVersion", "kind");

    private final RecordType objectMeta;
    private final Features features;

    /** The type is that of any object's metadata. */
    public DefaultValues(StoredType metadata, Features features) {
        this.features = features;
        this.objectMeta = metadata instanceof RecordType record ? record : RecordType.UNKNOWN;
    }

    /** The fields that pruning would drop. */
    public List<FieldError> unknownFields(JsonNode value, Schema schema, boolean isRoot) {
        Place place = Place.root();
        SchemaCleaner cleaner = new SchemaCleaner(objectMeta);
        if (isRoot && value.isObject()) {
            cleaner.cleanResource(value, schema, place);
        } else {
            cleaner.clean(value, schema, false, place);
        }
        return place.findings().stream()
                .filter(finding -> finding.reason().isUnknownField())
                .filter(finding -> !isInMetadata(finding.place(), schema, isRoot))
                .toList();
    }

    /** What is wrong with the {@code apiVersion}, {@code kind} and {@code metadata} of one resource. */
    public List<FieldError> resourceFaults(JsonNode resource) {
        Place place = Place.root();
        TYPE_FIELDS.stream()
                .filter(name -> resource.has(name) && !resource.get(name).isTextual())
                .forEach(name -> place.member(name).report("must be a string"));
        Place metadata = place.member("metadata");
        Place decoding = Place.root();
        ObjectNode decoded = JsonValues.shallowCopy(resource);
        decoded.set(
                "metadata",
                objectMeta.clean(
                        Objects.requireNonNullElse(resource.get("metadata"), NullNode.getInstance())
                                .deepCopy(),
                        decoding));
        decoding.findings().stream()
                .filter(finding -> !finding.reason().isUnknownField())
                .forEach(finding ->
                        metadata.at(finding.place()).calledAs(metadata, "").report(finding.message()));
        if (place.findings().isEmpty()) {
            TYPE_FIELDS.stream()
                    .filter(name -> !resource.has(name))
                    .forEach(name -> place.member(name).reportRequired());
        }
        if (place.findings().isEmpty()) {
            EmbeddedResources.validateResource(decoded, features, place);
        }
        return place.findings();
    }

    /** What breaks the schema's keywords. Defaults further down are not filled in, and int-or-string alone takes any type. */
    public List<FieldError> keywordFaults(JsonNode value, Schema schema) {
        Place place = Place.root();
        SchemaValidator.validate(value, null, schema, features, place);
        return place.findings().stream()
                .filter(finding -> finding.reason() != Reason.TYPE_INVALID || !isIntOrString(finding.place(), schema))
                .toList();
    }

    /** What breaks the rules, when the value is written for the first time or once again. */
    public List<FieldError> ruleFaults(JsonNode value, Schema schema, boolean isRoot) {
        Place place = Place.root();
        ValidationRules rules = new ValidationRules(schema, isRoot, features);
        rules.validate(value, MissingNode.getInstance(), place, true, true);
        if (place.findings().isEmpty()) {
            rules.validate(value, value, place, true, true);
        }
        return place.findings();
    }

    private static boolean isInMetadata(JsonPointer path, Schema schema, boolean isRoot) {
        if (path.matches()) {
            return false;
        }
        String name = path.getMatchingProperty();
        if (name.equals("metadata") && (isRoot || schema.tags().embeddedResource())) {
            return true;
        }
        Schema below = below(schema, name);
        return below != null && isInMetadata(path.tail(), below, false);
    }

    private static boolean isIntOrString(JsonPointer path, Schema schema) {
        if (path.matches()) {
            return schema.tags().intOrString()
                    && Stream.concat(Stream.of(schema), schema.constraints().allOf().stream())
                            .allMatch(part -> part.constraints().anyOf().isEmpty());
        }
        Schema below = below(schema, path.getMatchingProperty());
        return below != null && isIntOrString(path.tail(), below);
    }

    private static @Nullable Schema below(Schema schema, String step) {
        return schema.type() == Schema.Type.ARRAY ? schema.items() : schema.member(step);
    }
}
