package dev.fieldwise.kinds.internal.apiextensions;

import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.VALIDATIONS;

import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.cel.Cel;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.Estimate;
import dev.fieldwise.model.internal.cel.RuleCompiler;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles the rules of a schema, and estimates what they can cost. */
final class RuleExpressions {
    private final List<Runnable> reports = new ArrayList<>();

    /** The server comes upon a broken rule first when it runs it on a default. It then names that, and no other rule. */
    private final List<Runnable> reportsAtDefaults = new ArrayList<>();

    /**
     * Where a node stands.
     *
     * @param hasOldValues whether every list on the way has keys, by which to pair an old item with a new one
     * @param isInMap whether it is under {@code additionalProperties}, where the server checks no default
     * @param defaulted its value in a default, here or further up
     * @param count how many values it can have in one object, by the bounds of the lists and maps around it
     * @param path as in {@code .spec.rows[*]}
     */
    private record Context(
            boolean isRoot,
            boolean hasOldValues,
            boolean isInMap,
            Optional<Field> defaulted,
            Estimate count,
            String path) {}

    private record Scopes(RuleCompiler.Scope ofNew, RuleCompiler.Scope ofStored) {}

    /** The texts of the stored CRD's rules and messages, which may go on using what a new one may not. */
    private final Set<String> stored;

    private final RuleCosts costs = new RuleCosts();

    private RuleExpressions(Set<String> stored) {
        this.stored = stored;
    }

    static void validate(Field root, Schema schema, List<Field> oldRoots) {
        RuleExpressions rules = new RuleExpressions(oldRoots.stream()
                .flatMap(old -> old.json().findValues(VALIDATIONS).stream())
                .flatMap(JsonNodes::values)
                .flatMap(rule -> Stream.of(
                        rule.path("rule").asText(),
                        rule.path("messageExpression").asText()))
                .collect(Collectors.toSet()));
        rules.visit(root, schema, new Context(true, true, false, Optional.empty(), Estimate.ONE, ""));
        (rules.reportsAtDefaults.isEmpty() ? rules.reports : rules.reportsAtDefaults).forEach(Runnable::run);
        if (rules.reportsAtDefaults.isEmpty()) {
            rules.costs.validateEach();
            rules.costs.validateTotal(root);
        }
    }

    private void visit(Field node, Schema schema, Context at) {
        Optional<Field> defaulted = Optional.of(node.get("default"))
                .filter(own -> own.isSet() && !at.isInMap)
                .or(() -> at.defaulted.filter(Field::isSet));
        Field rules = node.get(VALIDATIONS);
        if (rules.isSet() && Cel.rules().isEmpty()) {
            rules.remark(Code.PARTLY_CHECKED, "the CRD's CEL rules were not checked; " + Cel.MISSING);
        } else if (rules.isSet()) {
            RuleCompiler compiler = Cel.rules().orElseThrow();
            boolean isResource = at.isRoot || schema.tags().embeddedResource();
            Features features = node.features();
            Scopes scopes = new Scopes(
                    compiler.scopeOf(schema, isResource, features, CelLibrary.ofNewExpressions(features)),
                    compiler.scopeOf(schema, isResource, features, CelLibrary.ofStoredExpressions(features)));
            rules.items().forEach(rule -> compile(rule, rules, scopes, at, defaulted));
        }
        schema.properties()
                .forEach((name, property) -> visit(
                        SchemaNodes.property(node, name),
                        property,
                        new Context(
                                false,
                                at.hasOldValues,
                                at.isInMap,
                                defaulted.map(value -> value.get(name)),
                                at.count,
                                at.path + "." + name)));
        if (schema.items() != null) {
            boolean hasOldItems = at.hasOldValues && schema.tags().listType().equals("map");
            Optional<Field> item =
                    defaulted.flatMap(value -> value.items().stream().findFirst());
            visit(
                    node.get("items"),
                    schema.items(),
                    new Context(
                            false,
                            hasOldItems,
                            at.isInMap,
                            item,
                            at.count.times(bound(node, "maxItems", at.path)),
                            at.path + "[*]"));
        }
        if (schema.additionalProperties() != null) {
            Optional<Field> entry = defaulted.flatMap(value ->
                    value.members().stream().findFirst().map(first -> first.causeAt(value, "[" + first.name() + "]")));
            visit(
                    node.get("additionalProperties"),
                    schema.additionalProperties(),
                    new Context(
                            false,
                            at.hasOldValues,
                            true,
                            entry,
                            at.count.times(bound(node, "maxProperties", at.path)),
                            at.path + "[*]"));
        }
    }

    private static Estimate bound(Field node, String keyword, String path) {
        return node.get(keyword).isSet()
                ? Estimate.of((double) Math.max(0, node.get(keyword).number()))
                : Estimate.unknown("it runs for each value in " + path + ", which has no " + keyword);
    }

    private void compile(Field rule, Field rules, Scopes scopes, Context at, Optional<Field> defaulted) {
        Field expression = rule.get("rule");
        Field optional = rule.get("optionalOldSelf");
        try {
            RuleCompiler.Program<Boolean> program =
                    scopeOf(expression, scopes).compileRule(expression.text(), optional.isTrue());
            boolean namesOldSelf = program.namesOldSelf();
            Estimate runs = at.count.unbounded().isEmpty()
                    ? at.count
                    : new Estimate((double) scopes.ofNew().mostInRequest(), at.count.unbounded());
            costs.add(expression, program.estimateCost().times(runs));
            reports.add(() -> {
                expression.must(
                        at.hasOldValues || !namesOldSelf, "may not name oldSelf inside a list whose type is not map");
                optional.must(namesOldSelf, "may be set only if the rule names oldSelf");
            });
        } catch (CompileException e) {
            String fault = "does not compile: " + e.getMessage();
            // On a default, it is run as a stored rule is.
            defaulted
                    .filter(value -> !compiles(scopes.ofStored(), expression.text(), optional.isTrue()))
                    .ifPresent(value -> reportsAtDefaults.add(
                            () -> expression.causeAt(value).invalid(fault)));
            // No rule at all compiles at a node that has no type in CEL.
            Field blamed = compiles(scopes.ofNew(), "true", false)
                    ? expression
                    : expression.causeAt(rules).as(Reason.INTERNAL_ERROR);
            reports.add(() -> blamed.invalid(fault));
            return;
        }
        Field message = rule.get("messageExpression");
        try {
            if (message.isSet()) {
                // The server counts a message once, however often its rule runs.
                costs.add(
                        message,
                        scopeOf(message, scopes)
                                .compileMessage(message.text(), optional.isTrue())
                                .estimateCost());
            }
        } catch (CompileException e) {
            reports.add(() -> message.invalid("does not compile: " + e.getMessage()));
        }
    }

    private RuleCompiler.Scope scopeOf(Field expression, Scopes scopes) {
        return stored.contains(expression.text()) ? scopes.ofStored() : scopes.ofNew();
    }

    private static boolean compiles(RuleCompiler.Scope scope, String rule, boolean optionalOldSelf) {
        try {
            scope.compileRule(rule, optionalOldSelf);
            return true;
        } catch (CompileException broken) {
            return false;
        }
    }
}
