package dev.fieldwise.handler.internal.custom;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.handler.internal.cel.Budget;
import dev.fieldwise.handler.internal.cel.EvaluationException;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.check.Reason;
import dev.fieldwise.schema.Schema;
import dev.fieldwise.schema.ValidationRule;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a schema's rules on one object, within one budget. */
final class RuleRun {
    static final BooleanSupplier NEVER_FORGIVEN = () -> false;

    private static final int LONGEST_MESSAGE = 5 * 1024;

    private final Budget budget = new Budget();
    private boolean isStopped;

    /** Ratcheting: a rule that gives false is forgiven where the write has changed nothing. Few do, so that is asked late. */
    void visit(RuleTree tree, JsonNode value, JsonNode old, BooleanSupplier isUnchanged, Place place) {
        if (value.isNull() || value.isMissingNode()) {
            return;
        }
        JsonNode before = old.isNull() ? MissingNode.getInstance() : old;
        for (RuleTree.CompiledRule rule : tree.rules) {
            if (!isStopped) {
                run(rule, tree.schema, value, before, isUnchanged, place);
            }
        }
        tree.properties.forEach(
                (name, below) -> visitPaired(below, value.path(name), old.path(name), place.member(name)));
        RuleTree elements = tree.elements;
        if (elements == null) {
            return;
        }
        value.forEachEntry((key, member) -> {
            if (!tree.schema.properties().containsKey(key)) {
                visitPaired(elements, member, old.path(key), place.key(key));
            }
        });
        if (value.isArray()) {
            visitItems(tree.schema, elements, value, old, isUnchanged, place);
        }
    }

    private void visitItems(
            Schema list, RuleTree items, JsonNode value, JsonNode old, BooleanSupplier isUnchanged, Place place) {
        boolean isKeyed = list.tags().listType().equals("map");
        Map<String, JsonNode> oldItems = DuplicateItems.byKey(old, list);
        for (int index = 0; index < value.size(); index++) {
            JsonNode item = value.get(index);
            JsonNode none = MissingNode.getInstance();
            if (!isKeyed) {
                visit(items, item, none, isUnchanged, place.item(index));
            } else {
                JsonNode before =
                        oldItems.isEmpty() ? none : oldItems.getOrDefault(DuplicateItems.keyOf(item, list), none);
                visitPaired(items, item, before, place.item(index));
            }
        }
    }

    private void visitPaired(RuleTree tree, JsonNode value, JsonNode old, Place place) {
        if (!value.isMissingNode()) {
            visit(
                    tree,
                    value,
                    old,
                    old.isMissingNode() ? NEVER_FORGIVEN : new Sameness(value, old, tree.schema),
                    place);
        }
    }

    private void run(
            RuleTree.CompiledRule rule,
            Schema schema,
            JsonNode value,
            JsonNode old,
            BooleanSupplier isUnchanged,
            Place place) {
        boolean isTransition = rule.test().namesOldSelf();
        if (isTransition && old.isMissingNode() && !rule.source().optionalOldSelf()) {
            return;
        }
        JsonNode oldSelf = isTransition ? old : MissingNode.getInstance();
        try {
            if (!rule.test().evaluate(value, oldSelf, budget) && (isTransition || !isUnchanged.getAsBoolean())) {
                Place at = FieldPaths.follow(rule.source().fieldPath(), schema, place)
                        .orElse(place);
                named(at).report(reasonOf(rule.source()), message(rule, value, oldSelf));
            }
        } catch (EvaluationException failure) {
            isStopped = failure.isOverBudget();
            named(place)
                    .report(failure.getMessage()
                            + (isStopped ? ", so no more rules were run after: " : ", in the rule: ")
                            + oneLine(
                                    rule.source().message().isBlank()
                                            ? rule.source().rule()
                                            : rule.source().message()));
        }
    }

    private String message(RuleTree.CompiledRule rule, JsonNode value, JsonNode oldSelf) throws EvaluationException {
        try {
            String text = rule.message() == null
                    ? ""
                    : rule.message().evaluate(value, oldSelf, budget).strip();
            if (!text.isEmpty()
                    && text.length() <= LONGEST_MESSAGE
                    && text.lines().count() == 1) {
                return text;
            }
        } catch (EvaluationException failure) {
            if (failure.isOverBudget()) {
                throw failure;
            }
        }
        ValidationRule source = rule.source();
        return oneLine(source.message().isBlank() ? "failed rule: " + source.rule() : source.message());
    }

    private static String oneLine(String text) {
        return text.lines().map(String::strip).collect(Collectors.joining(" ")).strip();
    }

    /** The server has this name for the root. */
    private static Place named(Place place) {
        return place.isRoot() ? place.calledAs(place, "<nil>") : place;
    }

    private static Reason reasonOf(ValidationRule rule) {
        return Stream.of(Reason.FORBIDDEN, Reason.REQUIRED, Reason.DUPLICATE)
                .filter(reason -> reason.wireName().equals(rule.reason()))
                .findAny()
                .orElse(Reason.INVALID);
    }
}
