package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.internal.plain.JsonSchema;
import dev.fieldwise.schema.internal.topology.Definition;
import dev.fieldwise.schema.model.Constraints;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks a value against its schema's keywords, as Kubernetes does. CEL rules are not among them. */
public final class SchemaValidator {

    /** Numbers are held to the formats int32 and float, and integers to 64 bits. */
    private static final Feature NUMBER_FORMATS = Feature.since(36);

    private final Features features;
    private final Place start;
    private final CombinationBudget budget = new CombinationBudget();
    private boolean isTrial;

    /** How much has been checked. The server takes the alternative with the most to be the one that was meant. */
    private long progress;

    private SchemaValidator(Features features, Place start) {
        this.features = features;
        this.start = start;
    }

    /**
     * A value that equals its old self is forgiven, so that an object can be updated after its schema has tightened. The
     * old value is null where there is none, or where an item cannot be matched with one.
     */
    public static void validate(JsonNode value, @Nullable JsonNode old, Schema schema, Features features, Place place) {
        validate(value, old, schema, true, features, place);
        EmbeddedResources.validate(value, schema, features, place);
    }

    /** The same for a value in which no member is special. */
    public static void validateWithoutEnvelope(
            JsonNode value, @Nullable JsonNode old, Schema schema, Features features, Place place) {
        validate(value, old, schema, false, features, place);
    }

    private static void validate(
            JsonNode value,
            @Nullable JsonNode old,
            Schema schema,
            boolean hasEnvelope,
            Features features,
            Place place) {
        JsonSchema written = Definition.writtenOf(schema);
        if (written != null) {
            new PlainValidator(written, schema, hasEnvelope).validate(value, old, place);
        } else {
            validateKeywords(value, old, schema, features, place);
        }
    }

    /** Leaves embedded resources out, as a write to {@code status} does. */
    public static void validateKeywords(
            JsonNode value, @Nullable JsonNode old, Schema schema, Features features, Place place) {
        SchemaValidator validator = new SchemaValidator(features, place);
        validator.check(value, old, schema, place);
        validator.budget.reportIfSpent(place);
    }

    private void check(JsonNode value, @Nullable JsonNode old, Schema schema, Place place) {
        if (budget.enter() && (old == null || !new Sameness(value, old, schema).getAsBoolean())) {
            checkChanged(value, old, schema, place);
        }
        budget.leave();
    }

    private void checkChanged(JsonNode value, @Nullable JsonNode old, Schema declared, Place place) {
        Schema schema = declared.resolved();
        progress += weightOf(value, schema);
        if (!(value.isNull() && (declared.nullable() || schema.nullable()))
                && !ValueChecks.checkType(value, schema, features, place)) {
            return;
        }
        ValueChecks.checkConstraints(value, schema, features, place);
        if (value.isNumber() && features.has(NUMBER_FORMATS)) {
            NumberChecks.checkRange(value, schema, place);
        }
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
    private int weightOf(JsonNode value, Schema schema) {
        return switch (value.getNodeType()) {
            case NUMBER, ARRAY -> 6;
            case STRING -> ValueChecks.hasStringFormat(schema, features) ? 6 : 5;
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
            budget.countBranch();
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
        budget.countBranch();
        isTrial = true;
        check(value, null, schema, place);
        Trial trial = new Trial(schema, place.findings().isEmpty(), progress - progressBefore);
        isTrial = wasTrial;
        progress = progressBefore;
        return trial;
    }

    /** The server's cause does not say where: it names the start of the validation. */
    private void reportMismatch(String message, Place place) {
        if (!budget.isSpent()) {
            place.calledAs(ValueChecks.named(start), "").report(message);
        }
    }

    private record Trial(Schema schema, boolean isMatch, long progress) {}

    /** Whether OpenAPI's own rules hold for it, and not those of Kubernetes. */
    public static boolean isPlain(Schema schema) {
        return Definition.writtenOf(schema) != null;
    }
}
