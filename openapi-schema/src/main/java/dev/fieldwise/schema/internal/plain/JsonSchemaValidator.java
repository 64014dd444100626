package dev.fieldwise.schema.internal.plain;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.merge.internal.Spelling;
import dev.fieldwise.schema.internal.plain.Violation.Reason;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks values as JSON Schema 2020-12 says, within one budget. A discriminator picks the schema that a value must match. */
final class JsonSchemaValidator {
    private static final int DEEPEST = 2 * Limits.OBJECT_DEPTH;
    private static final int MOST_BRANCHES = 1_000_000;

    private final BiPredicate<String, String> formats;
    private int depth;
    private int branches;
    private boolean isTooDeep;

    /** The schemas that are being applied to one value, the innermost first. */
    private record Scope(JsonSchema schema, @Nullable Scope outer) {
        static boolean has(@Nullable Scope scope, Predicate<JsonSchema> test) {
            return scope != null && (test.test(scope.schema) || has(scope.outer, test));
        }
    }

    JsonSchemaValidator(BiPredicate<String, String> formats) {
        this.formats = formats;
    }

    List<Violation> violations(JsonNode value, JsonSchema schema) {
        CheckedValue spot = CheckedValue.root(value);
        check(spot, schema, null);
        if (!hasGivenUp()) {
            return spot.violations();
        }
        String excess =
                isTooDeep ? "nest more than " + DEEPEST + " deep" : "take more than " + MOST_BRANCHES + " trials";
        return List.of(new Violation(
                JsonPointer.empty(),
                Reason.INVALID,
                "the schema's allOf, anyOf, oneOf and not " + excess + " for this object"));
    }

    boolean matches(JsonNode value, JsonSchema schema) {
        return trial(value, schema, null) != null;
    }

    private boolean hasGivenUp() {
        return isTooDeep || branches > MOST_BRANCHES;
    }

    /** It gives the positions of the members or items that the schema has evaluated. */
    private BitSet check(CheckedValue spot, JsonSchema declared, @Nullable Scope outer) {
        JsonSchema schema = declared;
        while (schema.reference != null && isOnlyReference(schema, spot.value)) {
            schema = schema.reference;
        }
        BitSet evaluated = new BitSet(0);
        isTooDeep |= ++depth > DEEPEST;
        if (!hasGivenUp() && !spot.isDecided()) {
            checkAll(spot, new Scope(schema, outer), evaluated);
        }
        depth--;
        return evaluated;
    }

    private static boolean isOnlyReference(JsonSchema schema, JsonNode value) {
        return schema.values.isWrapper()
                && !value.isNull()
                && schema.composition.allOf().isEmpty()
                && schema.composition.alternatives().isEmpty();
    }

    private void checkAll(CheckedValue spot, Scope scope, BitSet evaluated) {
        JsonSchema schema = scope.schema;
        JsonSchema picked = pick(spot.value, scope);
        if (picked != null && schema.discriminator != null && schema.discriminator.leadsBack(picked)) {
            evaluated.or(apply(spot, picked, scope)); // which checks this schema too
            return;
        }
        // OpenAPI 3.0 has no other way to make a reference nullable than to say so beside it.
        if (!OwnKeywords.check(spot, schema, formats) || (spot.value.isNull() && schema.own.nullable())) {
            return;
        }
        checkComposition(spot, scope, picked, evaluated);
        if (spot.value.isObject()) {
            checkRequired(spot, scope);
            checkMembers(spot, schema.members, evaluated);
        } else if (spot.value.isArray()) {
            checkItems(spot, schema.items, evaluated);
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

    private void checkComposition(CheckedValue spot, Scope scope, @Nullable JsonSchema picked, BitSet evaluated) {
        JsonSchema.Composition composition = scope.schema.composition;
        for (JsonSchema base : scope.schema.bases()) {
            evaluated.or(apply(spot, base, scope));
        }
        if (picked != null) {
            evaluated.or(apply(spot, picked, scope));
        } else {
            checkAlternatives(spot, unpicked(spot, scope), !composition.oneOf().isEmpty(), scope, evaluated);
        }
        if (!composition.oneOf().isEmpty()) {
            checkAlternatives(spot, composition.anyOf(), false, scope, evaluated);
        }
        if (composition.not() != null && trial(spot.value, composition.not(), scope) != null) {
            spot.report(Reason.INVALID, "must not match the schema under not");
        }
        if (composition.condition() != null) {
            BitSet held = trial(spot.value, composition.condition(), scope);
            JsonSchema consequence = held != null ? composition.then() : composition.otherwise();
            if (held != null) {
                evaluated.or(held);
            }
            if (consequence != null) {
                evaluated.or(apply(spot, consequence, scope));
            }
        }
        for (Map.Entry<String, JsonSchema> dependent : composition.dependent().entrySet()) {
            if (spot.value.has(dependent.getKey())) {
                evaluated.or(apply(spot, dependent.getValue(), scope));
            }
        }
    }

    /** The alternatives that are left to try where no discriminator has picked one. */
    private static List<JsonSchema> unpicked(CheckedValue spot, Scope scope) {
        JsonSchema schema = scope.schema;
        Discriminator discriminator = schema.discriminator;
        if (discriminator == null) {
            return schema.composition.alternatives();
        }
        if (discriminator.select(spot.value) != null
                || Scope.has(scope.outer, outer -> outer.equals(schema) || discriminator.isSubtype(outer))) {
            return List.of();
        }
        if (!spot.value.isObject() || discriminator.values().isEmpty()) {
            return schema.composition.alternatives();
        }
        List<JsonSchema> unnamed = discriminator.unnamed();
        CheckedValue name = spot.member(discriminator.property);
        if (name.value.isMissingNode() && unnamed.isEmpty()) {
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
            CheckedValue spot, List<JsonSchema> alternatives, boolean isOneOf, Scope scope, BitSet evaluated) {
        if (alternatives.isEmpty()) {
            return;
        }
        // A stream here would take too much of the stack for each level of nesting.
        List<JsonSchema> fitting = new ArrayList<>();
        JsonType type = JsonType.of(spot.value);
        for (JsonSchema alternative : alternatives) {
            if (alternative.types().contains(type)) {
                fitting.add(alternative);
            }
        }
        if (fitting.size() == 1) {
            evaluated.or(apply(spot, fitting.get(0), scope)); // its own faults say more
            return;
        }
        int matches = 0;
        for (JsonSchema alternative : fitting) {
            BitSet held = trial(spot.value, alternative, scope);
            if (held != null) {
                matches++;
                evaluated.or(held);
            }
        }
        if (matches == 0 || (isOneOf && matches > 1)) {
            spot.report(
                    fitting.isEmpty() ? Reason.TYPE_INVALID : Reason.INVALID,
                    isOneOf
                            ? "must match exactly one of the schemas under oneOf, and matches "
                                    + (matches == 0 ? "none" : matches)
                            : "must match at least one of the schemas under anyOf");
        }
    }

    private static void checkRequired(CheckedValue map, Scope scope) {
        for (String name : scope.schema.own.constraints().required()) {
            if (!map.value.has(name) && !Scope.has(scope, schema -> excuses(schema, name))) {
                map.member(name).reportRequired();
            }
        }
        scope.schema
                .members
                .dependentRequired()
                .forEach((present, names) -> names.stream()
                        .filter(name -> map.value.has(present) && !map.value.has(name))
                        .forEach(name ->
                                map.member(name).report(Reason.REQUIRED, "a value is required beside " + present)));
    }

    private static boolean excuses(JsonSchema schema, String member) {
        return schema.parts(Set.of(JsonType.OBJECT)).stream()
                .flatMap(part -> JsonSchema.parts(part.members.of(member), JsonType.NOT_NULL).stream())
                .anyMatch(part -> part.values.isExcused());
    }

    private void checkMembers(CheckedValue map, JsonSchema.Members members, BitSet evaluated) {
        int position = 0;
        for (Map.Entry<String, JsonNode> entry : map.value.properties()) {
            String name = entry.getKey();
            CheckedValue member = map.member(name);
            if (members.names() != null && !matches(TextNode.valueOf(name), members.names())) {
                member.report(Reason.INVALID, "the name must match the schema under propertyNames");
            }
            List<JsonSchema> schemas = members.of(name);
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
                } else {
                    check(member, schema, null);
                }
            }
            position++;
        }
    }

    private void checkItems(CheckedValue list, JsonSchema.Items items, BitSet evaluated) {
        int contained = 0;
        for (int index = 0; index < list.value.size(); index++) {
            if (items.contains() != null && matches(list.value.get(index), items.contains())) {
                contained++;
                evaluated.set(index);
            }
            JsonSchema schema = items.at(index);
            schema = schema == null && !evaluated.get(index) ? items.unevaluated() : schema;
            if (schema != null) {
                evaluated.set(index);
                check(list.item(index), schema, null);
            }
        }
        if (items.contains() != null) {
            OwnKeywords.checkCount(
                    list,
                    contained,
                    items.containsCount(),
                    "items that match the schema under contains",
                    Reason.INVALID);
        }
    }

    private BitSet apply(CheckedValue spot, JsonSchema schema, Scope scope) {
        branches++;
        return check(spot, schema, scope);
    }

    /** What the schema has evaluated, or null if the value does not match it. */
    private @Nullable BitSet trial(JsonNode value, JsonSchema schema, @Nullable Scope scope) {
        CheckedValue spot = CheckedValue.trial(value);
        branches++;
        BitSet evaluated = check(spot, schema, scope);
        return spot.isDecided() ? null : evaluated;
    }
}
