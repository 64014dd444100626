package dev.fieldwise.handler.internal.custom;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.MetadataChecks;
import dev.fieldwise.handler.internal.check.Names;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Constraints;
import dev.fieldwise.schema.Schema;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks a value against its schema's keywords. CEL rules are not among them. */
final class SchemaValidator {
    private SchemaValidator() {}

    /**
     * A value that equals its old self is forgiven, so that an object can be updated after its schema has tightened. The
     * old value is null where there is none, or where an item cannot be matched with one.
     */
    static void validate(JsonNode value, @Nullable JsonNode old, Schema declared, Place place) {
        if (JsonValues.equal(value, old)) {
            return;
        }
        Schema schema = declared.resolved();
        if (!(value.isNull() && (declared.nullable() || schema.nullable()))
                && !ValueChecks.checkType(value, schema, place)) {
            return;
        }
        ValueChecks.checkConstraints(value, schema, place);
        if (value.isObject()) {
            validateMembers(value, old == null ? MissingNode.getInstance() : old, schema, place);
        } else if (value.isArray() && schema.items() != null) {
            Map<String, JsonNode> oldItems = DuplicateItems.byKey(old, schema);
            for (int index = 0; index < value.size(); index++) {
                JsonNode item = value.get(index);
                JsonNode oldItem = oldItems.isEmpty() ? null : oldItems.get(DuplicateItems.keyOf(item, schema));
                validate(item, oldItem, schema.items(), place.item(index));
            }
        }
        if (!value.isNull()) {
            validateCombinations(value, schema.constraints(), place);
        }
    }

    private static void validateMembers(JsonNode map, JsonNode old, Schema schema, Place place) {
        map.forEachEntry((name, value) -> {
            Schema member = schema.member(name);
            // The standard metadata is cleaned, and not held to the types that a published schema gives it.
            if (member != null && !member.definitionName().endsWith(".ObjectMeta")) {
                validate(value, old.get(name), member, place.member(name));
            }
        });
        if (schema.tags().embeddedResource()) {
            validateEmbedded(map, place);
        }
    }

    private static void validateEmbedded(JsonNode resource, Place place) {
        if (!Members.text(resource, "apiVersion").matches("([^/]*/)?[^/]+")) {
            place.member("apiVersion").report("a version, or a group and a version, is required");
        }
        if (!Names.DNS_LABEL.allows(Members.text(resource, "kind").toLowerCase(Locale.ROOT))) {
            place.member("kind").report("a name of letters, digits and '-' is required");
        }
        MetadataChecks.checkNew(resource.path("metadata"), Names.PATH_SEGMENT, place.member("metadata"));
    }

    private static void validateCombinations(JsonNode value, Constraints constraints, Place place) {
        constraints.allOf().forEach(part -> validate(value, null, part, place));
        if (!constraints.anyOf().isEmpty() && matches(value, constraints.anyOf()) == 0) {
            place.report("must match at least one of the schemas under anyOf");
        }
        if (!constraints.oneOf().isEmpty() && matches(value, constraints.oneOf()) != 1) {
            place.report("must match exactly one of the schemas under oneOf");
        }
        if (constraints.not() != null && matches(value, List.of(constraints.not())) > 0) {
            place.report("must not match the schema under not");
        }
    }

    private static long matches(JsonNode value, List<Schema> alternatives) {
        return alternatives.stream()
                .filter(alternative -> {
                    Place trial = Place.root();
                    validate(value, null, alternative, trial);
                    return trial.findings().isEmpty();
                })
                .count();
    }
}
