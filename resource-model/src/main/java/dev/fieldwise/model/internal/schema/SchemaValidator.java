package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.formats.StringFormats;
import dev.fieldwise.schema.internal.plain.PlainSchema;
import dev.fieldwise.schema.model.Constraints;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks a value against its schema's keywords, as Kubernetes does. CEL rules are not among them. */
public final class SchemaValidator {
    private static final int DEEPEST = 2 * Limits.OBJECT_DEPTH;
    private static final int MOST_BRANCHES = 1_000_000;

    private final Place start;
    private int depth;
    private int branches;
    private boolean isTooDeep;
    private boolean isTrial;

    /** How much has been checked. The server takes the alternative with the most to be the one that was meant. */
    private long progress;

    private SchemaValidator(Place start) {
        this.start = start;
    }

    /**
     * A value that equals its old self is forgiven, so that an object can be updated after its schema has tightened. The
     * old value is null where there is none, or where an item cannot be matched with one.
     */
    public static void validate(JsonNode value, @Nullable JsonNode old, Schema schema, Place place) {
        plainSchemaOf(schema)
                .ifPresentOrElse(
                        plain -> new PlainValidator(plain, schema).validate(value, old, place),
                        () -> validateKeywords(value, old, schema, place));
        EmbeddedResources.validate(value, schema, place);
    }

    /** Leaves embedded resources out, as a write to {@code status} does. */
    public static void validateKeywords(JsonNode value, @Nullable JsonNode old, Schema schema, Place place) {
        SchemaValidator validator = new SchemaValidator(place);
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
        if (!hasGivenUp() && (old == null || !new Sameness(value, old, schema).getAsBoolean())) {
            checkChanged(value, old, schema, place);
        }
        depth--;
    }

    private void checkChanged(JsonNode value, @Nullable JsonNode old, Schema declared, Place place) {
        Schema schema = declared.resolved();
        progress += weightOf(value, schema);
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

    /** The number of checks that the server counts for such a value. */
    private static int weightOf(JsonNode value, Schema schema) {
        return switch (value.getNodeType()) {
            case NUMBER, ARRAY -> 6;
            case STRING -> StringFormats.isKnown(schema.format()) ? 6 : 5;
            case OBJECT -> 5;
            case BOOLEAN -> 4;
            default -> 0;
        };
    }

    private void validateMembers(JsonNode map, JsonNode old, Schema schema, Place place) {
        JsonNodes.forEachEntry(map, (name, value) -> {
            Schema member = schema.member(name);
            // The standard metadata is cleaned, and not held to the types that a published schema gives it.
            if (member != null && !member.definitionName().endsWith(".ObjectMeta")) {
                check(value, old.get(name), member, place.member(name));
            }
        });
    }

    private void validateCombinations(JsonNode value, Constraints constraints, Place place) {
        for (Schema part : constraints.allOf()) {
            branches++;
            check(value, null, part, place);
        }
        validateAlternatives(value, constraints.anyOf(), false, place);
        validateAlternatives(value, constraints.oneOf(), true, place);
        if (constraints.not() != null && trial(value, constraints.not()).isMatch()) {
            reportMismatch("must not match the schema under not", place);
        }
    }

    /** If none matches, the faults of the closest are reported too. They decide whether CEL rules run. */
    private void validateAlternatives(JsonNode value, List<Schema> alternatives, boolean isOneOf, Place place) {
        if (alternatives.isEmpty()) {
            return;
        }
        // A stream here would take too much of the stack for each level of nesting.
        List<Trial> trials = new ArrayList<>();
        for (Schema alternative : alternatives) {
            trials.add(trial(value, alternative));
        }
        List<Trial> matches = trials.stream().filter(Trial::isMatch).toList();
        if (matches.isEmpty() || (isOneOf && matches.size() > 1)) {
            reportMismatch(
                    isOneOf
                            ? "must match exactly one of the schemas under oneOf"
                            : "must match at least one of the schemas under anyOf",
                    place);
        } else {
            progress += matches.get(0).progress();
        }
        if (matches.isEmpty()) {
            Trial closest = Collections.max(trials, Comparator.comparingLong(Trial::progress));
            progress += closest.progress();
            if (!isTrial) {
                check(value, null, closest.schema(), place);
            }
        }
    }

    private Trial trial(JsonNode value, Schema schema) {
        long progressBefore = progress;
        boolean wasTrial = isTrial;
        Place place = Place.root();
        branches++;
        isTrial = true;
        check(value, null, schema, place);
        Trial trial = new Trial(schema, place.findings().isEmpty(), progress - progressBefore);
        isTrial = wasTrial;
        progress = progressBefore;
        return trial;
    }

    /** The server's cause does not say where: it names the start of the validation. */
    private void reportMismatch(String message, Place place) {
        if (!hasGivenUp()) {
            place.calledAs(ValueChecks.named(start), "").report(message);
        }
    }

    private record Trial(Schema schema, boolean isMatch, long progress) {}

    /** The schema as it is written, of which this one is the outline. It is empty where Kubernetes' rules hold. */
    public static Optional<PlainSchema> plainSchemaOf(Schema schema) {
        return schema.reference() instanceof PlainSchema.Source source ? source.plainSchema() : Optional.empty();
    }
}
