package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Spelling;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.schema.internal.plain.Discriminator;
import dev.fieldwise.schema.internal.plain.JsonSchema;
import dev.fieldwise.schema.internal.plain.JsonType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks values as JSON Schema 2020-12 says, within one budget. A discriminator picks the schema that a value must match. */
public final class JsonSchemaValidator {

    /** Whether the first fault decides. */
    private boolean isTrial;

    private final CombinationBudget budget = new CombinationBudget();

    /**
     * The schemas that are being applied to one value, the innermost first.
     *
     * @param old the value before, if this schema held for that too, whatever branches were taken
     */
    private record Scope(
            JsonSchema schema,
            @Nullable Scope outer,
            @Nullable JsonNode old) {
        static boolean has(@Nullable Scope scope, Predicate<JsonSchema> test) {
            return scope != null && (test.test(scope.schema) || has(scope.outer, test));
        }
    }

    /** It skips the parts that the old value has too, and under the same schema. */
    void validate(JsonNode value, @Nullable JsonNode old, JsonSchema schema, Place root) {
        check(value, old, root, schema, null);
        budget.reportIfSpent(ValueChecks.named(root));
    }

    boolean matches(JsonNode value, JsonSchema schema) {
        return trial(value, schema, null) != null;
    }

    /** It gives the positions of the members or items that the schema has evaluated. */
    private BitSet check(
            JsonNode value, @Nullable JsonNode old, Place place, JsonSchema declared, @Nullable Scope outer) {
        JsonSchema schema = declared;
        while (schema.reference != null && isOnlyReference(schema, value)) {
            schema = schema.reference;
        }
        BitSet evaluated = new BitSet(0);
        if (budget.enter() && (!isTrial || place.findings().isEmpty())) {
            checkAll(value, place, new Scope(schema, outer, old), evaluated);
        }
        budget.leave();
        return evaluated;
    }

    private static boolean isOnlyReference(JsonSchema schema, JsonNode value) {
        return schema.values.isWrapper()
                && !value.isNull()
                && schema.composition.allOf().isEmpty()
                && schema.composition.alternatives().isEmpty();
    }

    private void checkAll(JsonNode value, Place place, Scope scope, BitSet evaluated) {
        JsonSchema schema = scope.schema;
        JsonSchema picked = pick(value, scope);
        if (picked != null && schema.discriminator != null && schema.discriminator.leadsBack(picked)) {
            evaluated.or(apply(value, place, picked, scope)); // which checks this schema too
            return;
        }
        // OpenAPI 3.0 has no other way to make a reference nullable than to say so beside it.
        if (!OwnKeywords.check(value, place, schema) || (value.isNull() && schema.own.nullable())) {
            return;
        }
        checkComposition(value, place, scope, picked, evaluated);
        if (value.isObject()) {
            checkRequired(value, place, scope);
            checkMembers(value, scope.old, place, schema.members, evaluated);
        } else if (value.isArray()) {
            checkItems(value, scope.old, place, schema.items, evaluated);
        }
    }

    /** What the discriminator names, unless that is being checked already. */
    private static @Nullable JsonSchema pick(JsonNode value, Scope scope) {
        Discriminator discriminator = scope.schema.discriminator;
        JsonSchema picked = discriminator == null ? null : discriminator.select(value);
        if (picked == null || Scope.has(scope.outer, scope.schema::equals)) {
            return null;
        }
        JsonSchema named = picked.values.isWrapper() && picked.reference != null ? picked.reference : picked;
        return Scope.has(scope, named::equals) ? null : picked;
    }

    private void checkComposition(
            JsonNode value, Place place, Scope scope, @Nullable JsonSchema picked, BitSet evaluated) {
        JsonSchema.Composition composition = scope.schema.composition;
        for (JsonSchema base : scope.schema.bases()) {
            budget.countBranch();
            evaluated.or(check(value, scope.old, place, base, scope));
        }
        if (picked != null) {
            evaluated.or(apply(value, place, picked, scope));
        } else {
            checkAlternatives(
                    value,
                    place,
                    unpicked(value, place, scope),
                    !composition.oneOf().isEmpty(),
                    scope,
                    evaluated);
        }
        if (!composition.oneOf().isEmpty()) {
            checkAlternatives(value, place, composition.anyOf(), false, scope, evaluated);
        }
        if (composition.not() != null && trial(value, composition.not(), scope) != null) {
            reportMismatch(place, Reason.INVALID, "must not match the schema under not");
        }
        if (composition.condition() != null) {
            BitSet held = trial(value, composition.condition(), scope);
            JsonSchema consequence = held != null ? composition.then() : composition.otherwise();
            if (held != null) {
                evaluated.or(held);
            }
            if (consequence != null) {
                evaluated.or(apply(value, place, consequence, scope));
            }
        }
        for (Map.Entry<String, JsonSchema> dependent : composition.dependent().entrySet()) {
            if (value.has(dependent.getKey())) {
                evaluated.or(apply(value, place, dependent.getValue(), scope));
            }
        }
    }

    /** The alternatives that are left to try where no discriminator has picked one. */
    private static List<JsonSchema> unpicked(JsonNode value, Place place, Scope scope) {
        JsonSchema schema = scope.schema;
        Discriminator discriminator = schema.discriminator;
        if (discriminator == null) {
            return schema.composition.alternatives();
        }
        if (discriminator.select(value) != null
                || Scope.has(scope.outer, outer -> outer.equals(schema) || discriminator.isSubtype(outer))) {
            return List.of();
        }
        if (!value.isObject() || discriminator.values().isEmpty()) {
            return schema.composition.alternatives();
        }
        List<JsonSchema> unnamed = discriminator.unnamed();
        Place name = place.member(discriminator.property);
        if (!value.has(discriminator.property) && unnamed.isEmpty()) {
            name.reportRequired();
        } else if (unnamed.isEmpty()) {
            OwnKeywords.reportUnlisted(
                    name,
                    discriminator.values().stream()
                            .<JsonNode>map(TextNode::valueOf)
                            .toList());
        }
        return unnamed;
    }

    private void checkAlternatives(
            JsonNode value,
            Place place,
            List<JsonSchema> alternatives,
            boolean isOneOf,
            Scope scope,
            BitSet evaluated) {
        if (alternatives.isEmpty()) {
            return;
        }
        // A stream here would take too much of the stack for each level of nesting.
        List<JsonSchema> fitting = new ArrayList<>();
        JsonType type = JsonType.of(value);
        for (JsonSchema alternative : alternatives) {
            if (alternative.types().contains(type)) {
                fitting.add(alternative);
            }
        }
        if (fitting.size() == 1) {
            evaluated.or(apply(value, place, fitting.get(0), scope)); // its own faults say more
            return;
        }
        int matches = 0;
        for (JsonSchema alternative : fitting) {
            BitSet held = trial(value, alternative, scope);
            if (held != null) {
                matches++;
                evaluated.or(held);
            }
        }
        if (matches == 0 || (isOneOf && matches > 1)) {
            reportMismatch(
                    place,
                    fitting.isEmpty() ? Reason.TYPE_INVALID : Reason.INVALID,
                    isOneOf
                            ? "must match exactly one of the schemas under oneOf, and matches "
                                    + (matches == 0 ? "none" : matches)
                            : "must match at least one of the schemas under anyOf");
        }
    }

    private static void checkRequired(JsonNode map, Place place, Scope scope) {
        for (String name : scope.schema.own.constraints().required()) {
            if (!map.has(name)
                    && !Scope.has(
                            scope, schema -> schema.partsOfMember(name).anyMatch(part -> part.values.isExcused()))) {
                place.member(name).reportRequired();
            }
        }
        scope.schema
                .members
                .dependentRequired()
                .forEach((present, names) -> names.stream()
                        .filter(name -> map.has(present) && !map.has(name))
                        .forEach(name ->
                                place.member(name).report(Reason.REQUIRED, "a value is required beside " + present)));
    }

    private void checkMembers(
            JsonNode map, @Nullable JsonNode old, Place place, JsonSchema.Members members, BitSet evaluated) {
        int position = 0;
        for (Map.Entry<String, JsonNode> entry : map.properties()) {
            String name = entry.getKey();
            Place member = place.member(name);
            if (members.names() != null && !matches(TextNode.valueOf(name), members.names())) {
                reportMismatch(member, Reason.INVALID, "the name must match the schema under propertyNames");
            }
            List<JsonSchema> schemas = members.of(name);
            JsonNode before = old == null || schemas.isEmpty() ? null : old.get(name);
            if (schemas.isEmpty() && members.unevaluated() != null && !evaluated.get(position)) {
                schemas = List.of(members.unevaluated());
            }
            for (JsonSchema schema : schemas) {
                evaluated.set(position);
                if (schema.values.types().isEmpty() && !members.properties().containsKey(name)) {
                    member.report(
                            Reason.FORBIDDEN,
                            "field not declared in schema"
                                    + Spelling.didYouMean(
                                            name, members.properties().keySet()));
                } else if (!JsonValues.equal(before, entry.getValue())) {
                    check(entry.getValue(), before, member, schema, null);
                }
            }
            position++;
        }
    }

    private void checkItems(
            JsonNode list, @Nullable JsonNode old, Place place, JsonSchema.Items items, BitSet evaluated) {
        int contained = 0;
        for (int index = 0; index < list.size(); index++) {
            if (items.contains() != null && matches(list.get(index), items.contains())) {
                contained++;
                evaluated.set(index);
            }
            JsonSchema schema = items.at(index);
            JsonNode before = old == null || schema == null ? null : old.get(index);
            schema = schema == null && !evaluated.get(index) ? items.unevaluated() : schema;
            if (schema != null) {
                evaluated.set(index);
                if (!JsonValues.equal(before, list.get(index))) {
                    check(list.get(index), before, place.item(index), schema, null);
                }
            }
        }
        if (items.contains() != null && !budget.isSpent()) {
            ValueChecks.checkCount(
                    contained,
                    items.containsCount(),
                    "items that match the schema under contains",
                    Reason.INVALID,
                    place);
        }
    }

    private BitSet apply(JsonNode value, Place place, JsonSchema schema, Scope scope) {
        budget.countBranch();
        return check(value, null, place, schema, scope);
    }

    /** What the schema has evaluated, or null if the value does not match it. */
    private @Nullable BitSet trial(JsonNode value, JsonSchema schema, @Nullable Scope scope) {
        boolean wasTrial = isTrial;
        Place place = Place.root();
        budget.countBranch();
        isTrial = true;
        BitSet evaluated = check(value, null, place, schema, scope);
        isTrial = wasTrial;
        return place.findings().isEmpty() ? evaluated : null;
    }

    /** Once the budget is spent, every trial passes for a match. */
    private void reportMismatch(Place place, Reason reason, String message) {
        if (!budget.isSpent()) {
            ValueChecks.named(place).report(reason, message);
        }
    }
}
