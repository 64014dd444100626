package dev.fieldwise.handler.internal.custom;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.model.ScalarType;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Names;
import dev.fieldwise.handler.internal.rules.ObjectMetas;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.schema.Constraints;
import dev.fieldwise.schema.Schema;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a value against its schema's keywords. CEL rules are not among them. */
final class SchemaValidator {
    private static final int DEEPEST = 2 * Limits.OBJECT_DEPTH;
    private static final int MOST_BRANCHES = 1_000_000;

    private int depth;
    private int branches;
    private boolean isTooDeep;

    private SchemaValidator() {}

    /**
     * A value that equals its old self is forgiven, so that an object can be updated after its schema has tightened. The
     * old value is null where there is none, or where an item cannot be matched with one.
     */
    static void validate(JsonNode value, @Nullable JsonNode old, Schema schema, Place place) {
        SchemaValidator validator = new SchemaValidator();
        validator.check(value, old, schema, place);
        if (validator.hasGivenUp()) {
            place.report("the schema's allOf, anyOf, oneOf and not "
                    + (validator.isTooDeep
                            ? "nest more than " + DEEPEST + " deep"
                            : "take more than " + MOST_BRANCHES + " trials")
                    + " for this object");
        }
    }

    private boolean hasGivenUp() {
        return isTooDeep || branches > MOST_BRANCHES;
    }

    private void check(JsonNode value, @Nullable JsonNode old, Schema schema, Place place) {
        isTooDeep |= ++depth > DEEPEST;
        if (!hasGivenUp() && !JsonValues.equal(value, old)) {
            checkChanged(value, old, schema, place);
        }
        depth--;
    }

    private void checkChanged(JsonNode value, @Nullable JsonNode old, Schema declared, Place place) {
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
                check(item, oldItem, schema.items(), place.item(index));
            }
        }
        if (!value.isNull()) {
            validateCombinations(value, schema.constraints(), place);
        }
    }

    private void validateMembers(JsonNode map, JsonNode old, Schema schema, Place place) {
        map.forEachEntry((name, value) -> {
            Schema member = schema.member(name);
            // The standard metadata is cleaned, and not held to the types that a published schema gives it.
            if (member != null && !member.definitionName().endsWith(".ObjectMeta")) {
                check(value, old.get(name), member, place.member(name));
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
        ObjectMetas.validate(
                Field.root(resource, MissingNode.getInstance(), ScalarType.RAW, Set.of(), place)
                        .get("metadata"),
                Names.PATH_SEGMENT);
    }

    private void validateCombinations(JsonNode value, Constraints constraints, Place place) {
        for (Schema part : constraints.allOf()) {
            branches++;
            check(value, null, part, place);
        }
        if (!constraints.anyOf().isEmpty() && matches(value, constraints.anyOf()) == 0) {
            reportMismatch("must match at least one of the schemas under anyOf", place);
        }
        if (!constraints.oneOf().isEmpty() && matches(value, constraints.oneOf()) != 1) {
            reportMismatch("must match exactly one of the schemas under oneOf", place);
        }
        if (constraints.not() != null && matches(value, List.of(constraints.not())) > 0) {
            reportMismatch("must not match the schema under not", place);
        }
    }

    private void reportMismatch(String message, Place place) {
        if (!hasGivenUp()) {
            place.report(message);
        }
    }

    private int matches(JsonNode value, List<Schema> alternatives) {
        int matches = 0;
        for (Schema alternative : alternatives) {
            Place trial = Place.root();
            branches++;
            check(value, null, alternative, trial);
            matches += trial.findings().isEmpty() ? 1 : 0;
        }
        return matches;
    }
}
